- why: its status only counts addresses
  want: Ready
  object: {apiVersion: metallb.io/v1beta1, kind: IPAddressPool, status: {assignedIPv4: 8, availableIPv4: 0}}
