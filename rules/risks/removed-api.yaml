title: APIs that the next release removes
role: risk
area: apiserver
each: { reading: api-in-use }
fail:
  where: [{ field: releasesLeft, is: 1 }, { field: outsideCallers, above: 0 }]
  says: "{api} is removed in {removedIn}, the next release, and is still used by {callers}"
warn:
  - where: [{ field: releasesLeft, is: 1 }, { field: hasUnnamedCallers, is: true }]
    says: "{api} is removed in {removedIn}, the next release, and the API server has had requests for it"
    fix: >-
      Find the callers in the audit log, by the annotation `k8s.io/removed-release`, and update them before you
      upgrade. The cluster's own controllers need nothing.
  - where: [{ field: releasesLeft, is: 1 }, { field: requests, above: 0 }]
    says: "{api} is removed in {removedIn}, the next release, and is still requested, though only by {callers}"
    fix: >-
      These callers are the cluster's own and change with it. The counts cover one day and the busiest users, so also
      search your manifests, charts and pipelines for it before you upgrade.
  - where: [{ field: releasesLeft, below: 1 }, { field: outsideCallers, above: 0 }]
    says: "{api} was removed in {removedIn}, and is still used by {callers}"
  - where: [{ field: releasesLeft, exists: false }, { field: outsideCallers, above: 0 }]
    says: "{api} is used by {callers}, and is gone from {removedIn} on"
needs: isConclusive
pass: The API server counted no use of an API that the next release removes
explanation: After the upgrade, requests for it are answered with 404. Stored objects are not lost.
fix: Update these clients or manifests to the API's newer version before you upgrade.
collect: >-
  Run `{kubectl} get --raw /metrics | grep apiserver_requested_deprecated_apis`, or on OpenShift
  `oc get apirequestcounts -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/using-api/deprecation-guide.md
samples:
  fires:
    - - gives: "fail: cronjobs.v1beta1.batch is removed in 1.25, the next release, and is still used by ops/backup"
        namespace: ops
        pod: backup-7d9c6b5f4-x2x9q
        log: W0312 10:00:00.204518       1 warnings.go:70] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob
      - config: cluster-version
        text: "Server Version: v1.24.9"
    - gives: "warn: poddisruptionbudgets.v1beta1.policy is used by the manifest of shop/web, and is gone from 1.25 on"
      objects: |
        apiVersion: policy/v1beta1
        kind: PodDisruptionBudget
        metadata: { name: web, namespace: shop }
        spec: { minAvailable: 1 }
    - - gives: "warn: cronjobs.v1beta1.batch is removed in 1.25, the next release, and the API server has had requests for it"
        metrics: |
          # TYPE apiserver_requested_deprecated_apis gauge
          apiserver_requested_deprecated_apis{group="batch",removed_release="1.25",resource="cronjobs",subresource="",version="v1beta1"} 1
      - { config: cluster-version, text: "Server Version: v1.24.9" }
  quiet:
    - - note: there is a release in between
        metrics: |
          # TYPE apiserver_requested_deprecated_apis gauge
          apiserver_requested_deprecated_apis{group="batch",removed_release="1.25",resource="cronjobs",subresource="",version="v1beta1"} 1
      - { config: cluster-version, text: "Server Version: v1.23.9" }
    - - note: the controller manager watches whatever is served, and one log cannot show that nobody else does
        gives: "not-collected: APIs that the next release removes"
        component: kube-controller-manager
        log: W0312 10:00:00.204518       1 warnings.go:70] batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob
      - config: cluster-version
        text: "Server Version: v1.24.9"
