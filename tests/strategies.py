"""Random JSON for property tests."""

from hypothesis import strategies as st


def json_values(keys=None, words=()):
    """`keys` and `words` steer it towards the names and values that rules look for."""
    scalars = (
        st.none() | st.booleans() | st.integers(-2, 5) | st.floats(allow_nan=False) | st.text(max_size=5)
    )
    leaves = scalars | st.sampled_from(words) if words else scalars
    names = st.sampled_from(keys) if keys else st.text(max_size=5)
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=5),
        max_leaves=15,
    )


json_maps = st.dictionaries(st.text(max_size=5), json_values(), max_size=4)
