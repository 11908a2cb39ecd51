title: The cluster operator {operator} is degraded or unavailable
role: symptom
area: operator
component: "{operator}"
per: operator
when:
  any:
    - object:
        kind: ClusterOperator
        name: (?P<operator>.+)
        where:
          - { field: "status.conditions[type=Degraded].message", exists: true }
          - { field: "status.conditions[type=Degraded].status", is: "True" }
    - object:
        kind: ClusterOperator
        name: (?P<operator>.+)
        where:
          - { field: "status.conditions[type=Degraded].status", is: "True" }
    - object:
        kind: ClusterOperator
        name: (?P<operator>.+)
        where:
          - { field: "status.conditions[type=Available].status", is: "False" }
    - log:
        contains: Cluster operator
        matches: Cluster operator (?P<operator>[\w-]+) (?:Degraded is True|Available is False)
confidence: possible
asserts: operator.degraded
explanation: An operator reports on the parts that it manages, and is seldom at fault itself.
collect: Its conditions name the part that fails. Read them with `oc describe clusteroperator {operator}`.
references:
  - https://github.com/okd-project/okd/issues/1208
samples:
  fires:
    - objects: |
        kind: ClusterOperator
        apiVersion: config.openshift.io/v1
        metadata: { name: dns }
        status:
          conditions:
            - { type: Degraded, status: "True", message: DNS default is degraded }
  quiet:
    - note: a rollout is under way
      objects: |
        kind: ClusterOperator
        apiVersion: config.openshift.io/v1
        metadata: { name: dns }
        status:
          conditions:
            - { type: Available, status: "True" }
            - { type: Progressing, status: "True" }
            - { type: Degraded, status: "False" }
