# For rattler-build: see docs/install.md.
package:
  name: posetgame
  version: 1.2.0

source:
  path: ../..

build:
  number: 0
  skip: win
  script:
    # One build serves both the Python package and the rest.
    - >-
      CMAKE_GENERATOR=Ninja $PYTHON -m pip install . --verbose --no-build-isolation --no-deps
      -Cbuild-dir=build -Ccmake.define.CMAKE_INSTALL_LIBDIR=lib
    # Here conda keeps the libraries right, so the program needs no launcher that checks them.
    - rm "$PREFIX/bin/posetgame" "$SP_DIR/posetgame/built_against.txt"
    - cmake --install build --prefix "$PREFIX"
    - ln -sf "$PREFIX/bin/posetgame" "$SP_DIR/posetgame/posetgame"

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cmake >=3.22
    - ninja
    - pkg-config
  host:
    - cli11
    - fmt
    - graphviz
    - icu
    - libboost-devel
    - libhwy
    - nauty
    - nlohmann_json
    - pugixml
    - tbb-devel
    - python
    - pip
    - pybind11 >=2.10
    - scikit-build-core >=0.11
  run:
    - gnuplot
    - python
  ignore_run_exports:
    from_package:
      - libboost-devel # only its headers are used

tests:
  - python:
      imports:
        - posetgame
  - requirements:
      run:
        - ${{ compiler('c') }}
    files:
      source:
        - scripts/check-program
        - examples/plugins/jumps.c
    script:
      - scripts/check-program python

about:
  summary: Census, solver and theory of poset games
  description: |
    Counts all posets of a size by option value set, solves single poset games, and checks their
    theory by machine. With a Python package, a C++ library and a Slurm script.
  license: Apache-2.0
  license_file: LICENSE
