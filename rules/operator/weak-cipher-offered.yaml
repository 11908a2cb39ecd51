title: A server's cipher list includes a weak one
role: harmless
when:
  log:
    contains: Use of insecure cipher
explanation: >-
  The default TLS settings of OpenShift's operators, and of some kubelets, include ciphers that Go marks as weak. It is
  said at every start; it concerns hardening, and breaks no connection.
references:
  - https://github.com/openshift/library-go/pull/1540
  - https://github.com/bottlerocket-os/bottlerocket-core-kit/issues/238
samples:
  fires:
    - component: controller
      log: |
        W0312 10:00:00.204518       1 secure_serving.go:69] Use of insecure cipher 'TLS_RSA_WITH_AES_128_CBC_SHA256' detected.
  quiet:
    - component: controller
      log: |
        E0312 10:00:00.204518       1 server.go:88] http: TLS handshake error from 192.0.2.9:50112: tls: no cipher suite supported by both client and server
