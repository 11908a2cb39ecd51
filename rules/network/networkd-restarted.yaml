title: systemd-networkd was restarted on {node}
role: change
area: network
component: systemd-networkd
per: node
# A stop and a start within seconds; a shutdown or a boot has only one of them.
when:
  log: { component: systemd, contains: Network Configuration, matches: '(Stopping|Starting) (systemd-networkd\.service - )?Network Configuration\.\.\.' }
atLeast: 2
within: 3s
confidence: likely
asserts: network.changed
explains:
  - condition: pod-network.broken
    scope: node
    within: 2m
    because: On starting, systemd-networkd deletes the routes and routing rules that the pod network added.
explanation: >-
  By default systemd-networkd removes routes and ip rules that it did not create. The AWS VPC CNI and Cilium
  depend on such rules, and do not put them all back, so running pods lose their traffic. Unattended upgrades
  of systemd and `netplan apply` both restart it.
verify: >-
  Compare `ip rule` and `ip route show table all` on {node} with a node that was not restarted.
  /var/log/apt/history.log shows whether an upgrade did it.
fix: >-
  Set `ManageForeignRoutes=no` and `ManageForeignRoutingPolicyRules=no` under `[Network]` in
  /etc/systemd/networkd.conf on every node. To get the rules back, recreate the pods on {node}, or drain and
  reboot it.
references:
  - https://github.com/aws/amazon-vpc-cni-k8s/issues/3309
  - https://github.com/bottlerocket-os/bottlerocket/issues/3436
  - https://github.com/cilium/cilium/issues/18706
samples:
  fires:
    - note: "systemd 249"
      component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[1]: Stopping Network Configuration...
        Mar 12 10:05:01 node-a systemd[1]: Starting Network Configuration...
    - note: "systemd 252"
      component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[1]: Stopping systemd-networkd.service - Network Configuration...
        Mar 12 10:05:01 node-a systemd[1]: Starting systemd-networkd.service - Network Configuration...
  quiet:
    - note: "a reboot"
      component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[1]: Stopping Network Configuration...
        Mar 12 10:05:01 node-a systemd[1]: Stopped Network Configuration.
        Mar 12 10:05:42 node-a systemd[1]: Starting Network Configuration...
