- why: older releases give it no status
  want: Ready
  object: {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy}
- why: it is invalid
  want: Failed
  object:
    apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    status: {conditions: [{type: Valid, status: "False"}]}
- why: its counters are conditions that are always Unknown
  want: Ready
  object:
    apiVersion: cilium.io/v2
    kind: CiliumLoadBalancerIPPool
    status:
      conditions:
      - {type: cilium.io/PoolConflict, status: "False"}
      - {type: cilium.io/IPsTotal, status: "Unknown"}
- why: it overlaps another pool
  want: Progressing
  object:
    apiVersion: cilium.io/v2
    kind: CiliumLoadBalancerIPPool
    status: {conditions: [{type: cilium.io/PoolConflict, status: "True"}]}
