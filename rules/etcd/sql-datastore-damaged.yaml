title: The SQLite datastore of k3s on {node} is damaged
role: cause
area: etcd
per: node
when:
  log: { contains: database disk image is malformed, writtenBy: k3s }
harmful: true
asserts: etcd.down
explains:
  - condition: unit.failing
    scope: node
    because: k3s exits when it cannot read its datastore.
explanation: >-
  SQLite cannot read state.db, which holds the whole cluster. This follows a power cut, a worn SD card or a full disk.
verify: >-
  Stop k3s on {node} and run `sqlite3 /var/lib/rancher/k3s/server/db/state.db 'PRAGMA integrity_check'`.
fix: >-
  Copy the db folder and the server token aside. Restore the folder from a backup, or rebuild it with `sqlite3
  state.db .recover | sqlite3 new.db`, which may lose objects.
references:
  - https://github.com/k3s-io/k3s/issues/2623
samples:
  fires:
    - component: k3s
      log: |
        time="2024-03-12T10:05:00Z" level=error msg="error while range on /registry/pods/: database disk image is malformed"
  quiet:
    - component: ledger
      log: |
        time="2024-03-12T10:05:00Z" level=error msg="query failed: database disk image is malformed"
