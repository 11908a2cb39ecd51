title: "{component} does not trust the API server's front-proxy certificate"
role: cause
area: certificates
per: [component]
when:
  log:
    contains: Unable to authenticate the request
    matches: "x509: certificate (?:signed by unknown authority|has expired)"
    writtenBy: [metrics-server, prometheus-adapter, openshift-apiserver, oauth-apiserver]
atLeast: 3
lasting: 2m
confidence: likely
asserts: apiservice.unavailable
explanation: >-
  The API server calls aggregated APIs with its front-proxy client certificate, and this one refuses it. That
  certificate has expired, or the control-plane nodes have different front-proxy CAs.
verify: >-
  Compare `sha256sum /etc/kubernetes/pki/front-proxy-ca.crt` on each control-plane node, and run `kubeadm certs
  check-expiration`.
fix: >-
  Copy one front-proxy CA to every control-plane node, run `kubeadm certs renew front-proxy-client` on each, and
  restart the API servers and then {component}.
references:
  - https://github.com/digitalrebar/provision-content/pull/296
  - https://github.com/kubernetes/kubernetes/issues/68439
samples:
  fires:
    - component: metrics-server
      log: |
        E0312 10:05:00.486819       1 authentication.go:65] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority
        E0312 10:06:10.486819       1 authentication.go:65] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority
        E0312 10:07:20.486819       1 authentication.go:65] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority
  quiet:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.230402       1 authentication.go:65] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority
        E0312 10:06:10.230402       1 authentication.go:65] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority
        E0312 10:07:20.230402       1 authentication.go:65] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority
