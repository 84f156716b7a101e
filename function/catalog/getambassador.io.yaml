rules:
# A Mapping has a status only if the gateway is set up to write one.
- match:
    group: getambassador.io
    kinds:
    - AuthService
    - Listener
    - LogService
    - Mapping
    - Module
    - RateLimitService
    - "*Resolver"
    - TCPMapping
    - TLSContext
    - TracingService
  exists: true
