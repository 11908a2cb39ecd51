title: OpenShift cannot reach its own routes through the apps address
role: symptom
area: operator
component: router
when:
  log:
    contains:
      - Canary route checks for the default ingress controller are failing
      - error performing canary route check
lasting: 15m
asserts: ingress.unreachable
explains:
  - condition: operator.degraded
    scope: cluster
    within: 15m
    because: The ingress, authentication and console operators each check a route.
explanation: >-
  The ingress operator calls a test route the way a user would, through the wildcard DNS record, the load balancer and
  a router. One of the three fails; login and the console use the same path.
verify: >-
  Run `dig +short test.apps.<domain>` and `oc -n openshift-ingress get pods -o wide`, and check that this address
  forwards ports 80 and 443 to those nodes.
fix: >-
  Correct the *.apps record or the load balancer's back ends, or move the routers to the nodes that it targets with the
  IngressController's `nodePlacement`. With a cluster proxy, add the apps domain to noProxy.
collect: >-
  `oc adm inspect ns/openshift-ingress ns/openshift-ingress-operator`, and the load balancer's configuration.
references:
  - https://github.com/openshift/hypershift/issues/2226
  - https://github.com/openshift/cluster-ingress-operator/pull/865
samples:
  fires:
    - objects: |
        apiVersion: config.openshift.io/v1
        kind: ClusterOperator
        metadata:
          name: ledger
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: "CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)"
              lastTransitionTime: 2024-03-12T10:00:00Z
  quiet:
    - objects: |
        apiVersion: config.openshift.io/v1
        kind: ClusterOperator
        metadata:
          name: ledger
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: Canary route checks for the default ingress controller are successful
              lastTransitionTime: 2024-03-12T10:00:00Z
