title: CoreDNS's start-up test query got no answer
role: harmless
when:
  log:
    contains: HINFO
    matches: '\[ERROR\] .*\d+\.\d+\. HINFO: '
briefly: 1m
explanation: >-
  For its first 30 seconds CoreDNS sends a random HINFO query upstream to detect a loop. No client waits for it, and it
  often leaves before the pod's network is ready. If the upstream were really unreachable, real names would fail too.
references:
  - https://github.com/coredns/deployment/issues/225
samples:
  fires:
    - component: coredns
      log: |
        2024-03-12T10:00:02.000Z [ERROR] plugin/errors: 2 1182736450918273.7364519028374651. HINFO: read udp 10.244.2.6:44101->192.0.2.53:53: i/o timeout
        2024-03-12T10:20:00.000Z [INFO] Reloading complete
  quiet:
    - component: coredns
      log: |
        2024-03-12T10:00:02.000Z [ERROR] plugin/errors: 2 api.example.org. A: read udp 10.244.2.6:44101->192.0.2.53:53: i/o timeout
