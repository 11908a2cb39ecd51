title: The API server skipped API versions that are switched off
role: harmless
when:
  log: { contains: because it has no resources, matches: Skipping API }
explanation: >-
  Alpha and retired versions are off by default, and the API server lists them at every start.
references:
  - https://github.com/karmada-io/karmada/issues/299
samples:
  fires:
    - component: kube-apiserver
      log: |
        W0312 10:05:00.413119       1 genericapiserver.go:412] Skipping API node.k8s.io/v1alpha1 because it has no resources.
  quiet:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.890594       1 controller.go:116] loading OpenAPI spec for "v1beta1.metrics.k8s.io" failed with: OpenAPI spec does not exist
