"""Throwaway certificates for mutual TLS, in the layout that Crossplane mounts into a pod."""

import datetime
import ipaddress
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import grpc
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

_SIGNS_CERTIFICATES = x509.KeyUsage(
    digital_signature=False,
    content_commitment=False,
    key_encipherment=False,
    data_encipherment=False,
    key_agreement=False,
    key_cert_sign=True,
    crl_sign=False,
    encipher_only=False,
    decipher_only=False,
)


@dataclass(frozen=True)
class Certificates:
    """Two folders that trust each other, each with tls.crt, tls.key and ca.crt."""

    server: Path
    client: Path


def write_certificates(folder: Path, dns_names: Sequence[str] = ("localhost",)) -> Certificates:
    """Write `server/` and `client/` under a new authority. The server's is valid for 127.0.0.1 too."""
    authority = _Authority()
    hosts = [*map(x509.DNSName, dns_names), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
    return Certificates(
        server=authority.issue(folder / "server", ExtendedKeyUsageOID.SERVER_AUTH, hosts),
        client=authority.issue(folder / "client", ExtendedKeyUsageOID.CLIENT_AUTH, [x509.DNSName("client")]),
    )


def channel_credentials(folder: Path) -> grpc.ChannelCredentials:
    """What a gRPC client needs to present the certificate in `folder` and trust its authority."""
    return grpc.ssl_channel_credentials(
        root_certificates=(folder / "ca.crt").read_bytes(),
        private_key=(folder / "tls.key").read_bytes(),
        certificate_chain=(folder / "tls.crt").read_bytes(),
    )


class _Authority:
    _NAME = "authority"

    def __init__(self) -> None:
        self._key = ec.generate_private_key(ec.SECP256R1())
        is_authority = x509.BasicConstraints(ca=True, path_length=0)
        self._certificate = self._sign(self._NAME, self._key, is_authority, _SIGNS_CERTIFICATES)

    def issue(self, folder: Path, usage: x509.ObjectIdentifier, hosts: list[x509.GeneralName]) -> Path:
        key = ec.generate_private_key(ec.SECP256R1())
        certificate = self._sign(
            folder.name, key, x509.ExtendedKeyUsage([usage]), x509.SubjectAlternativeName(hosts)
        )
        pem = serialization.Encoding.PEM
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "ca.crt").write_bytes(self._certificate.public_bytes(pem))
        (folder / "tls.crt").write_bytes(certificate.public_bytes(pem))
        (folder / "tls.key").write_bytes(
            key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        )
        return folder

    def _sign(
        self, subject: str, key: ec.EllipticCurvePrivateKey, *extensions: x509.ExtensionType
    ) -> x509.Certificate:
        now = datetime.datetime.now(datetime.UTC)
        builder = x509.CertificateBuilder(
            issuer_name=_common_name(self._NAME),
            subject_name=_common_name(subject),
            public_key=key.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=now - datetime.timedelta(minutes=5),
            not_valid_after=now + datetime.timedelta(days=1),
        )
        # From Python 3.13 on, `ssl` refuses a chain without these, or an authority without a key usage.
        identifiers = (
            x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()),
        )
        for extension in (*extensions, *identifiers):
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        return builder.sign(self._key, hashes.SHA256())


def _common_name(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])
