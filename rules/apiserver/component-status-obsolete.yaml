title: ComponentStatus checks ports that the scheduler and controller manager no longer open
role: harmless
when:
  any:
    - log: { contains: ["127.0.0.1:10251/healthz", "127.0.0.1:10252/healthz"], matches: 'http://127\.0\.0\.1:1025[12]/healthz.*connection refused', excludes: "(?i)probe" }
    - object:
        kind: ComponentStatus
        where: [{ field: "conditions[].message", matches: '127\.0\.0\.1:1025[12].*connection refused' }]
explanation: >-
  The deprecated `kubectl get componentstatuses` asks the plain HTTP ports 10251 and 10252, which kubeadm has closed
  since 2020. It says nothing about their health; `kubectl -n kube-system get pods,leases` does.
references:
  - https://github.com/kubernetes/kubernetes/issues/93472
  - https://github.com/kubernetes/kubernetes/issues/96848
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: ComponentStatus
        metadata: { name: scheduler }
        conditions: [{ type: Healthy, status: "False", message: "Get http://127.0.0.1:10251/healthz: dial tcp 127.0.0.1:10251: connect: connection refused" }]
  quiet:
    - component: kubelet
      log: |
        I0312 10:05:00.892007       1 prober.go:124] Liveness probe for "kube-scheduler" failed (failure): Get http://127.0.0.1:10251/healthz: dial tcp 127.0.0.1:10251: connect: connection refused
