title: Inodes on the nodes' file systems
role: risk
area: disk
each: { reading: inodes }
per: mount
fail:
  where: [{ field: percent, above: 94 }]
  says: "{mount} on {node} has used {percent}% of its inodes, with {available} left"
warn:
  where: [{ field: percent, above: 84 }]
  says: "{mount} on {node} has used {percent}% of its inodes, with {available} left"
pass: "File systems have inodes left: the most used is {mount} on {node}, at {percent}%"
explanation: Without inodes no file can be made, however much space is free. By default the kubelet evicts pods at 95%.
fix: Find the folder with the most files with `du -x --inodes {mount} | sort -n | tail`, and clear it.
collect: Run `df -i` on each node.
references:
  - https://github.com/kubernetes/website/blob/6fbfd77f3b6d2e56e96a2f6cecef2050d288e381/content/en/docs/concepts/scheduling-eviction/node-pressure-eviction.md
samples:
  fires:
    - gives: "fail: / on node-a has used 96% of its inodes, with 40000 left"
      node: node-a
      config: df.inodes
      text: /dev/sda1 1000000 960000 40000 96% /
  quiet:
    - config: df.inodes
      text: /dev/sda1 1000000 600000 400000 60% /
