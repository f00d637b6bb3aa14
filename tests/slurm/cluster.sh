# shellcheck shell=bash
# A one-node Slurm for tests, with two CPUs, memory handed out as by default, and arrays of at most
# three tasks. It has no authentication, so start it only in a network namespace of its own, as
# tests/slurm/run does.

# wait_until SECONDS COMMAND...
wait_until() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || { echo "FAILED: gave up waiting for: ${*:2}" >&2 && exit 1; }
    sleep 0.05
  done
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }

# start_cluster DIR
start_cluster() {
  hostname localhost
  ip link set lo up
  ip address add 127.0.0.2/8 dev lo # the resolver wants some address besides 127.0.0.1
  mkdir "$1/state" "$1/spool"
  echo CgroupPlugin=cgroup/v1 >"$1/cgroup.conf"
  export SLURM_CONF=$1/slurm.conf
  cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/none
CredType=cred/none
# A requeued job waits until its credential has expired.
AuthInfo=cred_expire=5
MaxArraySize=3
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SchedulerParameters=sched_interval=1,batch_sched_delay=0
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
StateSaveLocation=$1/state
SlurmdSpoolDir=$1/spool
SlurmctldPidFile=$1/slurmctld.pid
SlurmdPidFile=$1/slurmd.pid
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 Sockets=1 CoresPerSocket=2 ThreadsPerCore=1 RealMemory=4500
PartitionName=main Nodes=ALL Default=YES State=UP
END
  slurmctld -D >"$1/slurmctld.log" 2>&1 &
  slurmd -D >"$1/slurmd.log" 2>&1 &
  wait_until 60 node_is_idle
}
