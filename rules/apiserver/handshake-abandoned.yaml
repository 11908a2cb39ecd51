title: Connections were closed before their TLS handshake
role: harmless
when:
  log: { contains: TLS handshake error from, matches: 'TLS handshake error from \S+ (?:EOF|(?:read|write) tcp \S+ \w+: connection reset by peer)' }
explanation: >-
  A load balancer or probe checks the port by opening a TCP connection and closing it, and the server logs each one.
  No client was refused.
references:
  - https://github.com/kubernetes-sigs/cluster-api-provider-aws/pull/1001
  - https://github.com/coreos/tectonic-installer/issues/893
samples:
  fires:
    - component: kube-apiserver
      log: |
        I0312 10:05:00.821346       1 log.go:172] http: TLS handshake error from 192.0.2.5:41022: EOF
  quiet:
    - component: kube-apiserver
      log: |
        I0312 10:05:00.281024       1 log.go:172] http: TLS handshake error from 192.0.2.5:41022: remote error: tls: bad certificate
