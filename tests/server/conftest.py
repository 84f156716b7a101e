import pytest

from tests.process import serving


@pytest.fixture(scope="session")
def server():
    """Shared by the tests that leave a server as they found it."""
    with serving("--insecure", "--debug", "--metrics-address=127.0.0.1:0") as running:
        yield running
