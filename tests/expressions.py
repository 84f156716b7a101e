"""CEL that costs too much, unless the list or string at `object.spec.seed` is empty."""

NESTED = "object.spec.seed.all(a, object.spec.seed.all(b, object.spec.seed.all(c, true)))"
DOUBLING = "[object.spec.seed]" + ".map(x, x + x + x + x + x + x + x + x)" * 12 + "[0].size() >= 0"
