title: The aggregated API {api} does not answer
role: symptom
area: apiserver
per: [api]
when:
  any:
    - object:
        kind: APIService
        name: '^v\w+\.(?P<api>.+)'
        where: [{ field: "status.conditions[type=Available].status", is: "False" }]
    - log:
        contains: unable to retrieve the complete list of server APIs
        matches: 'server APIs: (?P<api>[a-z\d.-]+)/v'
        # Discovery of every group fails while the API server itself is away.
        excludes: 'Get \W*https?:|Unauthorized|forbidden'
    - log: { contains: failing or missing response from, matches: 'v\d\w*\.(?P<api>[a-z\d.-]+) failed with' }
lasting: 2m
asserts: apiservice.unavailable
explanation: >-
  The API server hands this group to a Service that has no ready pod, or that it cannot reach. While discovery is
  incomplete, namespaces cannot finish being deleted and some controllers and clients stall.
verify: >-
  Run `kubectl get apiservice | grep False`, describe the one for {api}, and look at the pods behind its Service. If
  they are ready, test the path to them from a control-plane node.
fix: >-
  Mend those pods, or the firewall between the control plane and them. If the add-on was uninstalled, delete its
  leftover with `kubectl delete apiservice <name>`. Do not strip finalizers from namespaces: that orphans what is in
  them.
references:
  - https://github.com/kubernetes/kubernetes/issues/75788
  - https://github.com/kubernetes/kubernetes/issues/83332
samples:
  fires:
    - component: kube-controller-manager
      log: |
        E0312 10:05:00.803161       1 resource_quota_controller.go:413] unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request
        E0312 10:06:10.803161       1 resource_quota_controller.go:413] unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request
        E0312 10:07:20.803161       1 resource_quota_controller.go:413] unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request
    - objects: |
        apiVersion: apiregistration.k8s.io/v1
        kind: APIService
        metadata: { name: v1beta1.metrics.k8s.io }
        status: { conditions: [{ type: Available, status: "False", reason: MissingEndpoints }] }
  quiet:
    - objects: |
        apiVersion: apiregistration.k8s.io/v1
        kind: APIService
        metadata: { name: v1beta1.metrics.k8s.io }
        status: { conditions: [{ type: Available, status: "True", reason: Passed }] }
