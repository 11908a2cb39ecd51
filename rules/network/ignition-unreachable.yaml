title: A new machine cannot fetch its Ignition config
role: symptom
area: network
component: ignition
when:
  log:
    contains: GET error
    matches: '/config/(?:master|worker|[\w-]+)'
    excludes: x509
atLeast: 3
lasting: 5m
harmful: true
confidence: possible
asserts: ignition.failing
explains:
  - condition: node.unregistered
    scope: cluster
    within: 30m
    because: A machine does not boot further until it has its config.
  - condition: rollout.stalled
    scope: cluster
    within: 30m
    because: A machine does not boot further until it has its config.
  - condition: pod.pending
    scope: cluster
    within: 30m
    because: A machine does not boot further until it has its config.
explanation: >-
  The machine waits in its initial RAM disk for the machine config server, on port 22623 of the internal API address.
  That is normal for the first minutes of an installation. If it lasts, the name, the load balancer or the virtual
  address is wrong, or the server does not run.
verify: >-
  From the same network run `curl -kI https://api-int.<cluster domain>:22623/config/master`, then the same against the
  bootstrap machine or a control-plane node directly.
fix: >-
  If only the direct request works, mend the api-int record or the load balancer. If neither does, read `journalctl -u
  bootkube` on the bootstrap machine.
references:
  - https://github.com/openshift/installer/issues/889
  - https://github.com/okd-project/okd/issues/287
  - https://github.com/redhat-cop/ocp4-helpernode/issues/255
samples:
  fires:
    - log: |
        Mar 12 10:05:00 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": dial tcp 192.0.2.5:22623: connect: no route to host
        Mar 12 10:06:10 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": dial tcp 192.0.2.5:22623: connect: no route to host
        Mar 12 10:07:20 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": dial tcp 192.0.2.5:22623: connect: no route to host
        Mar 12 10:08:30 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": dial tcp 192.0.2.5:22623: connect: no route to host
        Mar 12 10:09:40 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": dial tcp 192.0.2.5:22623: connect: no route to host
        Mar 12 10:10:50 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": dial tcp 192.0.2.5:22623: connect: no route to host
  quiet:
    - log: |
        Mar 12 10:05:00 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": x509: certificate signed by unknown authority
        Mar 12 10:06:10 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": x509: certificate signed by unknown authority
        Mar 12 10:07:20 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": x509: certificate signed by unknown authority
        Mar 12 10:08:30 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": x509: certificate signed by unknown authority
        Mar 12 10:09:40 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": x509: certificate signed by unknown authority
        Mar 12 10:10:50 node-a ignition[812]: GET error: Get "https://api-int.demo.example.org:22623/config/master": x509: certificate signed by unknown authority
