title: The CPUs of {node} spend {wait}% of their time waiting for storage
role: cause
area: disk
per: node
when:
  config:
    name: [processes, uptime, other]
    matches: 'Cpu\(s\).*id,\s*(?P<wait>\d+)[.,]\d[ %]wa\b'
    above:
      wait: 50
confidence: possible
asserts: disk.slow
explains:
  - condition: probe.failing
    scope: node
    because: Processes that wait for the disk miss their deadlines.
  - condition: node.not-ready
    scope: node
    because: Processes that wait for the disk miss their deadlines.
  - condition: runtime.down
    scope: node
    because: Processes that wait for the disk miss their deadlines.
explanation: >-
  Most of the time the machine has work and waits for I/O. The disk is slow or throttled, something floods it, or memory
  is so short that programs are read from disk again and again. This is one moment, and may have passed.
verify: >-
  On {node} run `iostat -x 5`, `pidstat -d 5` and `free -m`. In a cloud, look at the burst balance of the volume.
fix: >-
  Stop or limit what floods the disk, or give the volume more IOPS. If little memory is available, mend that first.
references:
  - https://github.com/kubernetes/kubernetes/issues/18975
samples:
  fires:
    - config: processes
      text: |
        %Cpu(s): 11.0 us,  4.0 sy,  0.0 ni, 13.0 id, 72.0 wa,  0.0 hi,  0.0 si, 0.0 st
  quiet:
    - config: processes
      text: |
        %Cpu(s): 11.0 us,  4.0 sy,  0.0 ni, 81.0 id, 4.0 wa,  0.0 hi,  0.0 si, 0.0 st
