title: Operators' consent to an upgrade
role: risk
area: operator
platform: openshift
each:
  object: { kind: [ClusterOperator, ClusterVersion] }
needs: status.conditions[type=Upgradeable]
fail:
  - where:
      - { field: "status.conditions[type=Upgradeable].status", is: "False" }
      - { field: "status.conditions[type=Upgradeable].message", matches: "(?s)(?P<message>.+)" }
    says: "{kind} {name} is Upgradeable=False: {message}"
  - where: [{ field: "status.conditions[type=Upgradeable].status", is: "False" }]
    says: "{kind} {name} is Upgradeable=False"
pass: No operator says Upgradeable=False ({count} checked)
explanation: The cluster refuses an update to the next minor release while any operator says so. Patch releases still go ahead.
fix: Do what the condition's message asks. `oc adm upgrade` lists all that stands in the way.
collect: Run `oc get clusteroperators,clusterversion -o yaml`.
references:
  - https://github.com/openshift/api/blob/02ef94aa1e4c05bb95461dfec496890c08398b50/config/v1/types_cluster_operator.go
samples:
  fires:
    - gives: "fail: ClusterOperator cloud-credential is Upgradeable=False: The annotation upgradeable-to needs updating"
      objects: |
        apiVersion: config.openshift.io/v1
        kind: ClusterOperator
        metadata: { name: cloud-credential }
        status:
          conditions: [{ type: Upgradeable, status: "False", message: The annotation upgradeable-to needs updating }]
  quiet:
    - objects: |
        apiVersion: config.openshift.io/v1
        kind: ClusterOperator
        metadata: { name: dns }
        status:
          conditions: [{ type: Degraded, status: "False" }, { type: Upgradeable, status: "True" }]
