from function.objects.parsing import Level, cache_key, elements, maps_in, payload, plain_fields

__all__ = ["Level", "cache_key", "elements", "maps_in", "payload", "plain_fields"]
