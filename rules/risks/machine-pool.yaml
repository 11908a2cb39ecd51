title: Machine config pools
role: risk
area: operator
platform: openshift
each:
  object: { kind: MachineConfigPool }
needs: status.conditions
fail:
  where: [{ field: "status.conditions[type=Degraded].status", is: "True" }]
  says: MachineConfigPool {name} is degraded, so its nodes take no update
  fix: Run `oc describe mcp {name}`, and read the log of the machine-config-daemon on the node that it names.
warn:
  where: [{ field: spec.paused, is: true }]
  says: MachineConfigPool {name} is paused, so its nodes take no update
pass: No machine config pool is shown as paused or degraded ({count} checked)
explanation: An upgrade does not finish until every pool has rolled it out to its nodes.
fix: Once its nodes may reboot, run `oc patch mcp {name} --type merge -p '{"spec":{"paused":false}}'`.
collect: Run `oc get machineconfigpools -o yaml`.
references:
  - https://github.com/openshift/api/blob/079ff78fc7681bf155cc4018775ff372fa3bd539/machineconfiguration/v1/types.go
samples:
  fires:
    - gives: "warn: MachineConfigPool worker is paused, so its nodes take no update"
      objects: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfigPool
        metadata: { name: worker }
        spec: { paused: true }
        status: { conditions: [{ type: Degraded, status: "False" }] }
    - gives: "fail: MachineConfigPool worker is degraded, so its nodes take no update"
      objects: |
        NAME     CONFIG              UPDATED   UPDATING   DEGRADED   MACHINECOUNT   READYMACHINECOUNT   UPDATEDMACHINECOUNT   DEGRADEDMACHINECOUNT   AGE
        worker   rendered-worker-1   False     True       True       3              2                   2                     1                      40d
  quiet:
    - objects: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfigPool
        metadata: { name: worker }
        spec: { paused: false }
        status: { conditions: [{ type: Updating, status: "True" }, { type: Degraded, status: "False" }] }
