title: The egress policy {policy} does not let pods in {namespace} reach DNS
role: cause
area: workload
per: namespace
# Policies add up, so any one in the namespace that may let DNS through clears it.
when:
  all:
    - any:
        - log:
            contains: lookup
            matches: 'lookup \S+(?: on \S+:53)?: .*(?:i/o timeout|operation not permitted|Try again)'
            excludes: '(?i:pull(?:ing| and unpack)? image|PullImage|ErrImagePull|ImagePull\]|sandbox image|pinging container registry)'
        - log:
            contains:
              - Temporary failure in name resolution
              - EAI_AGAIN
              - no servers could be reached
              - UnknownHostException
              - Could not resolve host
              - bad address
    - object:
        kind: NetworkPolicy
        name: ^(?P<policy>.+)
        where:
          - field: spec.policyTypes[]
            is: Egress
unless:
  any:
    - object:
        kind: NetworkPolicy
        where:
          - field: spec.egress[].ports[]
            matches: '"port":(?:53|5353|"dns")[,}]|endPort'
            excludes: TCP
    - object:
        kind: NetworkPolicy
        where:
          - field: spec.egress[]
            matches: '^\{\}$|kube-system|kube-dns|openshift-dns|"namespaceSelector":\{\}|0\.0\.0\.0/0'
            excludes: '"ports"'
confidence: possible
asserts: policy.blocking
explains:
  - condition: dns.failing
    scope: cluster
    because: The policy drops their queries before they reach the DNS server.
  - condition: connection.failing
    scope: pod
    because: It cannot resolve any name.
  - condition: container.crashing
    scope: pod
    because: It cannot resolve any name.
  - condition: probe.failing
    scope: pod
    because: It cannot resolve any name.
explanation: >-
  Once a policy selects a pod for egress, everything that no policy allows is dropped, DNS included. No policy in the
  input for this namespace allows UDP to port 53. Whether this one selects the failing pods was not checked.
verify: >-
  Run `kubectl -n {namespace} describe networkpolicy`. A lookup from a pod in a namespace without policies should work.
fix: >-
  Add an egress rule for UDP and TCP port 53 to the DNS pods in kube-system. On OpenShift it is port 5353 in
  openshift-dns.
references:
  - https://github.com/aws/aws-network-policy-agent/issues/230
  - https://github.com/kubernetes/website/pull/55115
samples:
  fires:
    - - namespace: billing
        pod: ledger-0
        component: ledger
        log: |
          E0312 10:05:00.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:06:10.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:07:20.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:08:30.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
      - objects: |
          apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: { name: outbound, namespace: billing }
          spec:
            podSelector: {}
            policyTypes: [Egress]
            egress: [{ ports: [{ port: 443, protocol: TCP }] }]
  quiet:
    - - namespace: billing
        pod: ledger-0
        component: ledger
        log: |
          E0312 10:05:00.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:06:10.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:07:20.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:08:30.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
      - objects: |
          apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: { name: outbound, namespace: billing }
          spec:
            podSelector: {}
            policyTypes: [Egress]
            egress: [{ ports: [{ port: 53, protocol: UDP }] }]
    - - namespace: billing
        pod: ledger-0
        component: ledger
        log: |
          E0312 10:05:00.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:06:10.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:07:20.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
          E0312 10:08:30.204518    1412 main.go:61] dial tcp: lookup queue.billing.svc on 10.96.0.10:53: read udp 10.244.1.8:50211->10.96.0.10:53: i/o timeout
      - objects: |
          apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: { name: outbound, namespace: billing }
          spec:
            podSelector: {}
            policyTypes: [Egress]
            egress: [{}]
