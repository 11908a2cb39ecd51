title: Space on the nodes' file systems
role: risk
area: disk
each: { reading: file-system }
per: mount
fail:
  where: [{ field: percent, above: 94 }]
  says: "{mount} on {node} is {percent}% full, with {available} left"
warn:
  # The kubelet lets images fill a disk to 85% before it removes any.
  where: [{ field: percent, above: 84 }]
  says: "{mount} on {node} is {percent}% full, with {available} left"
pass: "File systems have room: the fullest is {mount} on {node}, at {percent}%"
explanation: By default the kubelet evicts pods once its own file system is 90% full, or that of the images 85%.
fix: Find what fills it with `du -xh {mount} | sort -h | tail`, and remove that or grow the disk.
collect: Run `df -h` on each node.
references:
  - https://github.com/kubernetes/website/blob/6fbfd77f3b6d2e56e96a2f6cecef2050d288e381/content/en/docs/concepts/scheduling-eviction/node-pressure-eviction.md
samples:
  fires:
    - gives: "warn: /var on node-a is 88% full, with 12Gi left"
      node: node-a
      config: df
      text: |
        Filesystem      Size  Used Avail Use% Mounted on
        /dev/sdb1       100G   88G   12G  88% /var
  quiet:
    - note: images and the firmware's variables are always full
      config: df
      text: |
        Filesystem      Size  Used Avail Use% Mounted on
        /dev/sda1       100G   40G   60G  40% /
        /dev/loop0       64M   64M     0 100% /snap/core20/2105
        efivarfs        128K  120K  3.0K  98% /sys/firmware/efi/efivars
