title: "{node} has run out of inotify instances or watches"
role: cause
area: kernel
component: kernel
per: node
when:
  any:
    - log:
        contains: [inotify_init, inotify_add_watch, create inotify]
        matches: '(?i)inotify.*(too many open files|no space left on device)'
    - log:
        contains: [fsnotify watcher, plugin watcher, Failed to allocate directory watch]
        matches: '(?i)watch.*too many open files'
confirmedBy:
  config: { name: sysctl, matches: 'fs\.inotify\.max_user_(instances|watches) = ' }
asserts: host.exhausted
explains:
  - condition: kubelet.down
    scope: node
    within: 5m
    because: The kubelet exits when it cannot watch cgroups and folders.
  - condition: runtime.down
    scope: node
    within: 5m
    because: containerd's CRI plugin does not load without a watch on the CNI folder.
explanation: >-
  The kernel limits file watches for each user, and the kubelet shares root's allowance with every container
  that runs as root: 128 instances by default. The errors speak of open files or disk space, but neither is
  short.
verify: >-
  On {node}, compare `find /proc/*/fd -lname anon_inode:inotify | wc -l` with `sysctl fs.inotify`.
fix: >-
  Run `sysctl -w fs.inotify.max_user_instances=8192 fs.inotify.max_user_watches=1048576`, put the same in
  /etc/sysctl.d/, and restart what failed.
references:
  - https://github.com/kubernetes/kubernetes/issues/58081
  - https://github.com/google/cadvisor/issues/1581
  - https://github.com/kubermatic/kubermatic/issues/7490
  - https://github.com/kubernetes/kubernetes/issues/64614
samples:
  fires:
    - note: Kubernetes 1.11
      component: kubelet
      log: |
        F0312 10:05:00.204518    1412 server.go:266] Failed to start cAdvisor inotify_init: too many open files
    - note: Kubernetes 1.28
      component: kubelet
      log: |
        E0312 10:05:00.204518    1412 kubelet.go:1400] "Failed to start cAdvisor" err="inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device"
  quiet:
    - component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Error while processing event: inotify_add_watch /sys/fs/cgroup/system.slice/run-r1.scope: no such file or directory
