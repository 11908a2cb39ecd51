title: A kubelet's request for a client certificate waits for approval
role: cause
area: certificates
when:
  object:
    kind: CertificateSigningRequest
    where:
      - field: spec.username
        matches: 'node-bootstrapper$|^system:bootstrap:'
      - field: status
        matches: '^\{(?:"conditions":\[\])?\}$'
confidence: possible
asserts: csr.pending
explains:
  - condition: node.not-ready
    scope: cluster
    within: 30m
    because: A kubelet cannot talk to the API server until it has its certificate.
  - condition: node.unregistered
    scope: cluster
    within: 30m
    because: A kubelet cannot talk to the API server until it has its certificate.
  - condition: auth.failing
    scope: cluster
    within: 30m
    because: A kubelet cannot talk to the API server until it has its certificate.
explanation: >-
  The kubelet is new, or its certificate ran out while it was switched off, and nothing has approved its request.
  OpenShift approves by itself only for machines that it manages; elsewhere the controller manager does.
verify: >-
  Run `kubectl get csr`, and check that each pending request is from a node of yours.
fix: >-
  Run `kubectl certificate approve <name>` for those. A second request, for the serving certificate, may follow from
  each node.
references:
  - https://github.com/okd-project/okd/issues/285
  - https://github.com/okd-project/okd/issues/1629
samples:
  fires:
    - objects: |
        NAME        AGE   SIGNERNAME                                    REQUESTOR                                                                   CONDITION
        csr-4x7kp   25m   kubernetes.io/kube-apiserver-client-kubelet   system:serviceaccount:openshift-machine-config-operator:node-bootstrapper   Pending
  quiet:
    - objects: |
        NAME        AGE   SIGNERNAME                                    REQUESTOR                                                                   CONDITION
        csr-4x7kp   25m   kubernetes.io/kube-apiserver-client-kubelet   system:serviceaccount:openshift-machine-config-operator:node-bootstrapper   Approved,Issued
