# Everything needed to build, test and run posetgame without root: see docs/install.md.
name: posetgame
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - pkg-config
  - cli11
  - fmt
  - gnuplot
  - graphviz
  - icu
  - libboost-devel
  - libhwy
  - nauty
  - nlohmann_json
  - pugixml
  - tbb-devel
  # For the tests
  - gmock
  - gtest
  # For the Python package
  - python >=3.9
  - pip
  - pybind11 >=2.10
  - scikit-build-core >=0.11
  # For its tests
  - matplotlib-base
  - numpy
  - pandas
  - networkx
  - pytest
