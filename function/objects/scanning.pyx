"""What `parsing` offers, compiled, and without copying what is only passed over.

It knows only the encoding that usual encoders write, and leaves every other to `parsing`. So this
module decides how fast an object is read, and never what it means.
"""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.unicode cimport PyUnicode_AsUTF8AndSize, PyUnicode_DecodeASCII
from libc.stdlib cimport qsort
from libc.string cimport memchr, memcmp, memcpy

from function.objects import parsing

ctypedef const unsigned char *Pointer

cdef struct Span:
    Pointer start
    Pointer end

cdef struct Entry:
    Span whole
    Span key
    Span value

cdef enum Search:
    FOUND, ABSENT, UNUSUAL

cdef enum:
    NULL_VALUE = 0x08, NUMBER = 0x11, STRING = 0x1A, BOOL = 0x20, MAP = 0x2A, LIST = 0x32
    ENTRY = 0x0A, ELEMENT = 0x0A, KEY = 0x0A, VALUE = 0x12
    # Each read passes over a map's entries, so a larger one needs the parser's hash table.
    MOST_SCANNED = 128
    DEEPEST_SORTED = 32
    RECENT_KEYS = 1024, LONGEST_RECENT_KEY = 64

# The same few keys come in every object. This spares making and hashing a string for each.
cdef list recent_keys = [""] * RECENT_KEYS


@cython.final
cdef class Level:
    cdef bytes _body
    cdef object _parsed

    def __cinit__(self, bytes body not None):
        self._body = body
        if not 0 <= count_entries(span_of(body)) <= MOST_SCANNED:
            self._parsed = parsing.Level(body)  # It raises if the body is malformed.

    def __bool__(self):
        return bool(self._body if self._parsed is None else self._parsed)

    def __contains__(self, str key not None):
        cdef Span value
        cdef Search search = self._find(text_span(key), &value)
        return key in self._parser() if search == UNUSUAL else search == FOUND

    def get(self, str key not None, /):
        cdef Span value
        cdef Search search = self._find(text_span(key), &value)
        if search == UNUSUAL:
            return self._parser().get(key)
        return copy_of(value) if search == FOUND else None

    def at(self, str path not None, /):
        cdef Span value
        cdef Search search = self._follow(text_span(path), &value)
        if search == UNUSUAL:
            return self._parser().at(path)
        return copy_of(value) if search == FOUND else None

    def body_at(self, str path not None, /):
        cdef Span value, body
        cdef Search search = self._follow(text_span(path), &value)
        if search == UNUSUAL:
            return self._parser().body_at(path)
        return copy_of(body) if search == FOUND and take(&value, MAP, &body) else b""

    def close(self):
        if self._parsed is not None:
            self._parsed.close()

    cdef Search _find(self, Span key, Span *value) noexcept:
        return find(span_of(self._body), key, value) if self._parsed is None else UNUSUAL

    cdef Search _follow(self, Span path, Span *value) noexcept:
        return follow(span_of(self._body), path, value) if self._parsed is None else UNUSUAL

    cdef _parser(self):
        if self._parsed is None:
            self._parsed = parsing.Level(self._body)
        return self._parsed


def plain_fields(bytes body not None, frozenset only=None, /):
    cdef Span rest = span_of(body)
    cdef Entry entry
    fields = {}
    while size_of(rest):
        key = key_of(entry.key) if take_entry(&rest, &entry) and is_plain(entry.value) else None
        if key is None:
            return parsing.plain_fields(body, only)
        if only is None or key in only:
            fields[key] = copy_of(entry.value)
    return fields


def elements(bytes value not None, /):
    found = items_of(span_of(value), only_bodies=False)
    return parsing.elements(value) if found is None else found


def maps_in(bytes value not None, /):
    found = items_of(span_of(value), only_bodies=True)
    return parsing.maps_in(value) if found is None else found


def payload(bytes value not None, /):
    cdef Span rest = span_of(value), held
    return copy_of(held) if value and take(&rest, rest.start[0], &held) else parsing.payload(value)


def cache_key(bytes body not None, /):
    ordered = PyBytes_FromStringAndSize(NULL, len(body))
    return ordered if sort_body(span_of(body), PyBytes_AS_STRING(ordered), 0) else parsing.cache_key(body)


# Reading. Only `take` reads a length from a body, and it refuses one that leads out of bounds.


cdef inline bint take(Span *rest, unsigned char tag, Span *held) noexcept:
    """Cut a field with that tag, and its length in the fewest bytes, off the front of `rest`."""
    cdef Pointer at = rest.start
    cdef Py_ssize_t size = 0
    cdef int shift = 0
    if at == rest.end or at[0] != tag:
        return False
    while True:
        at += 1
        if at == rest.end or shift > 21:
            return False
        size |= <Py_ssize_t>(at[0] & 0x7F) << shift
        if at[0] < 0x80:
            break
        shift += 7
    if (shift and at[0] == 0) or size >= rest.end - at:
        return False
    held.start = at + 1
    held.end = rest.start = held.start + size
    return True


cdef inline bint take_entry(Span *rest, Entry *entry) noexcept:
    """Cut off an entry that is a key, then a value, and nothing else."""
    cdef Span held
    entry.whole.start = rest.start
    if not (take(rest, ENTRY, &held) and take(&held, KEY, &entry.key) and take(&held, VALUE, &entry.value)):
        return False
    entry.whole.end = rest.start
    return size_of(held) == 0


cdef inline bint is_plain(Span value) noexcept:
    cdef Span held
    if size_of(value) < 2:
        return False
    cdef unsigned char tag = value.start[0]
    if tag in (STRING, MAP, LIST):
        return take(&value, tag, &held) and size_of(value) == 0
    if tag == BOOL:
        return size_of(value) == 2 and value.start[1] in (0, 1)
    if tag == NULL_VALUE:
        return size_of(value) == 2 and value.start[1] == 0
    return tag == NUMBER and size_of(value) == 1 + sizeof(double)


cdef str key_of(Span key):
    """None unless it is ASCII."""
    cdef Py_ssize_t index
    cdef size_t slot = 0
    for index in range(size_of(key)):
        slot = slot * 31 + key.start[index]
    slot %= RECENT_KEYS
    cdef str text = recent_keys[slot]
    if are_equal(text_span(text), key):
        return text
    if not is_ascii(key):
        return None
    text = PyUnicode_DecodeASCII(<char *>key.start, size_of(key), NULL)
    if size_of(key) <= LONGEST_RECENT_KEY:
        recent_keys[slot] = text
    return text


cdef Py_ssize_t count_entries(Span body) noexcept:
    """-1 if one of them is unusual."""
    cdef Entry entry
    cdef Py_ssize_t count = 0
    while size_of(body):
        if not (take_entry(&body, &entry) and is_ascii(entry.key)):
            return -1
        count += 1
    return count


cdef Search find(Span body, Span key, Span *value) noexcept:
    cdef Entry entry
    cdef Search search = ABSENT
    for _ in range(MOST_SCANNED + 1):
        if size_of(body) == 0:  # Only now is it known, since of two entries with one key the later counts.
            return search
        if not take_entry(&body, &entry):
            break
        if are_equal(entry.key, key):
            value[0], search = entry.value, FOUND if is_plain(entry.value) else UNUSUAL
    return UNUSUAL


cdef Search follow(Span body, Span path, Span *value) noexcept:
    cdef Pointer dot = <Pointer>memchr(path.start, b'.', size_of(path))
    if dot == NULL:
        return find(body, path, value)
    cdef Search search = find(body, Span(path.start, dot), value)
    if search != FOUND:
        return search
    return follow(body, Span(dot + 1, path.end), value) if take(value, MAP, &body) else ABSENT


cdef list items_of(Span value, bint only_bodies):
    """A list's elements, or the bodies of those that are maps. None if anything in it is unusual."""
    cdef Span rest, element, body
    if not take(&value, LIST, &rest):
        return None
    found = []
    while size_of(rest):
        if not (take(&rest, ELEMENT, &element) and is_plain(element)):
            return None
        if not only_bodies:
            found.append(copy_of(element))
        elif take(&element, MAP, &body):
            found.append(copy_of(body))
    return found


# Sorting. Only whole entries change places, so each function writes exactly as many bytes as it is given.
# They return False for what is unusual.


cdef bint sort_body(Span body, char *out, int depth) except -1:
    cdef Py_ssize_t index, head, count = count_entries(body)
    if count < 0 or depth > DEEPEST_SORTED:
        return False
    cdef Entry *entries = <Entry *>PyMem_Malloc(count * sizeof(Entry))
    if entries == NULL:
        raise MemoryError
    try:
        for index in range(count):
            take_entry(&body, &entries[index])
        qsort(entries, count, sizeof(Entry), by_key)
        for entry in entries[:count]:
            head = entry.value.start - entry.whole.start
            memcpy(out, entry.whole.start, head)
            if not sort_value(entry.value, out + head, depth + 1):
                return False
            out += size_of(entry.whole)
        return True
    finally:
        PyMem_Free(entries)


cdef bint sort_value(Span value, char *out, int depth) except -1:
    cdef Pointer start = value.start
    cdef Span held, element
    if not is_plain(value) or depth > DEEPEST_SORTED:
        return False
    if take(&value, MAP, &held):
        memcpy(out, start, held.start - start)
        return sort_body(held, out + (held.start - start), depth)
    memcpy(out, start, size_of(value))
    if take(&value, LIST, &held):
        while size_of(held):
            if not take(&held, ELEMENT, &element):
                return False
            if not sort_value(element, out + (element.start - start), depth + 1):
                return False
    return True


cdef int by_key(const void *first, const void *second) noexcept nogil:
    """Two entries with one key keep their order, since the later counts."""
    cdef Span one = (<Entry *>first).key, other = (<Entry *>second).key
    if size_of(one) != size_of(other):
        return -1 if size_of(one) < size_of(other) else 1
    return memcmp(one.start, other.start, size_of(one)) or (-1 if one.start < other.start else 1)


# Spans.


cdef inline Span span_of(bytes data) noexcept:
    cdef Pointer start = <Pointer>PyBytes_AS_STRING(data)
    return Span(start, start + len(data))


cdef inline Span text_span(str text) except *:
    cdef Py_ssize_t size
    cdef Pointer start = <Pointer>PyUnicode_AsUTF8AndSize(text, &size)
    return Span(start, start + size)


cdef inline Py_ssize_t size_of(Span span) noexcept nogil:
    return span.end - span.start


cdef inline bint are_equal(Span one, Span other) noexcept:
    return size_of(one) == size_of(other) and memcmp(one.start, other.start, size_of(one)) == 0


cdef inline bytes copy_of(Span span):
    return PyBytes_FromStringAndSize(<char *>span.start, size_of(span))


cdef inline bint is_ascii(Span span) noexcept:
    cdef Py_ssize_t index
    cdef unsigned char bits = 0
    for index in range(size_of(span)):
        bits |= span.start[index]
    return bits < 0x80
