title: The clock of {node} was found to be wrong by {seconds} seconds
role: change
area: clock
component: chronyd
per: node
when:
  log:
    contains: [System clock wrong by, System clock was stepped by]
    matches: 'by (?P<seconds>-?\d{3,})\.\d+ seconds'
asserts: clock.wrong
explains:
  - condition: auth.failing
    scope: cluster
    within: 10m
    because: Tokens issued under the wrong time are expired or not yet valid.
  - condition: lease.lost
    scope: node
    within: 2m
    because: A jump forward makes a lease look long expired.
explanation: >-
  The time service found the clock minutes or more off. Tokens and certificates made before the correction
  carry the wrong time, leases expire at once or too late, and this node's log is shifted against the others.
verify: >-
  On {node}, run `chronyc tracking` and `journalctl -u chronyd`.
fix: >-
  Save the right time with `hwclock --systohc`, and start the kubelet after `time-sync.target` with
  `chrony-wait` enabled. Restart pods whose tokens were issued under the wrong time.
references:
  - https://github.com/omniosorg/omnios-build/issues/2576
samples:
  fires:
    - component: chronyd
      log: |
        Mar 12 10:05:00 node-a chronyd[812]: System clock wrong by -7201.318220 seconds
  quiet:
    - component: chronyd
      log: |
        Mar 12 10:05:00 node-a chronyd[812]: System clock wrong by 1.204113 seconds
