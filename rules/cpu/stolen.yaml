title: The hypervisor withholds {steal}% of the CPU time of {node}
role: cause
area: cpu
per: node
when:
  any:
    - config:
        name: [processes, uptime, other]
        matches: 'Cpu.*si,\s*(?P<steal>\d+)[.,]\d[ %]st\b'
        above:
          steal: 25
    - all:
        - config:
            name: [processes, uptime, other]
            matches: '^\s*(?:\d+\s+){12}(?:\d{1,3}\s+){3}\d{1,3}\s+(?P<steal>\d{1,3})(?:\s+\d{1,3})?\s*$'
            above:
              steal: 25
        - config:
            name: [processes, uptime, other]
            matches: '\bus\s+sy\s+id\s+wa\s+st\b'
confidence: likely
asserts: cpu.starved
explains:
  - condition: lease.failing
    scope: node
    because: A starved process does not renew its lease in time.
  - condition: lease.lost
    scope: node
    because: A starved process does not renew its lease in time.
explanation: >-
  Steal is time in which the machine wanted to run and was not let. A burstable instance (AWS t2 and t3, Azure B) has
  used up its credits, or the host is overcommitted. Everything on the node is slow, although no process looks busy.
verify: >-
  Watch the st column of `vmstat 5` on {node}. Look at the instance's CPU credit balance, or at its CPU ready time in
  the hypervisor.
fix: >-
  Move to an instance type with dedicated CPUs, switch the credits to unlimited, or reserve CPU for the machine on its
  host.
references:
  - https://github.com/rancher/rke2/issues/168
  - https://github.com/coreos/bugs/issues/73
  - https://github.com/kubernetes/kubernetes/issues/13997
samples:
  fires:
    - config: processes
      text: |
        %Cpu(s): 11.0 us,  4.0 sy,  0.0 ni, 24.0 id, 0.0 wa,  0.0 hi,  0.0 si, 61.0 st
    - config: other
      text: |2
         r  b   swpd   free   buff  cache   si   so    bi    bo   in   cs us sy id wa st
         9  0      0 210344  10240 901220    0    0     2    31  820 1410 11  4 27 0 58
  quiet:
    - config: processes
      text: |
        %Cpu(s): 11.0 us,  4.0 sy,  0.0 ni, 83.0 id, 0.0 wa,  0.0 hi,  0.0 si, 2.0 st
    - config: other
      text: |2
         r  b   swpd   free   buff  cache   si   so    bi    bo   in   cs us sy id wa st
         9  0      0 210344  10240 901220    0    0     2    31  820 1410 11  4 25 60 0
