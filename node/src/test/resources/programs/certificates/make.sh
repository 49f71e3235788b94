#!/bin/sh
# Makes the keys and certificates that the TLS tests use. They protect nothing.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

curve='-algorithm EC -pkeyopt ec_paramgen_curve:P-256'
authority='basicConstraints=critical,CA:TRUE\nkeyUsage=keyCertSign,cRLSign'
host='subjectAltName=DNS:localhost,DNS:*.example.test,IP:127.0.0.1'

# shellcheck disable=SC2086
for name in root middle leaf; do openssl genpkey $curve -out "$work/$name.key"; done
cp "$work/leaf.key" leaf.key
openssl genpkey -quiet -algorithm RSA -out rsa.key
openssl genpkey -algorithm ED25519 -out edwards.key

# issue NAME KEY ISSUER ISSUER-KEY EXTENSIONS [DAYS]
issue() {
  printf '%b\n' "$5" >"$work/extensions"
  signer="-CA $3.pem -CAkey $4"
  if [ "$1" = "$3" ]; then signer="-signkey $4"; fi
  # shellcheck disable=SC2086
  openssl req -new -key "$2" -subj "/O=Badak tests/CN=$1" |
    openssl x509 -req $signer -days "${6:-36500}" -extfile "$work/extensions" -out "$1.pem"
}

issue root "$work/root.key" root "$work/root.key" "$authority"
issue middle "$work/middle.key" root "$work/root.key" "$authority"
issue narrow "$work/middle.key" narrow "$work/middle.key" \
  "$authority\nnameConstraints=critical,permitted;DNS:elsewhere.test"
issue server leaf.key root "$work/root.key" "$host\nextendedKeyUsage=serverAuth"
issue client leaf.key root "$work/root.key" 'extendedKeyUsage=clientAuth'
issue revoked leaf.key root "$work/root.key" "$host"
issue expired leaf.key root "$work/root.key" "$host" -1
issue distant leaf.key middle "$work/middle.key" "$host"
issue outside leaf.key narrow "$work/middle.key" "$host"
issue alone leaf.key alone leaf.key "$host"
issue rsa rsa.key root "$work/root.key" "$host"
issue edwards edwards.key root "$work/root.key" "$host"
issue forged leaf.key rsa rsa.key "$host"

printf '[ca]\ndefault_ca=a\n[a]\ndatabase=%s\ndefault_md=sha256\n' "$work/index" >"$work/ca"
: >"$work/index"
openssl ca -config "$work/ca" -cert root.pem -keyfile "$work/root.key" -revoke revoked.pem
openssl ca -config "$work/ca" -cert root.pem -keyfile "$work/root.key" -gencrl -crldays 36500 \
  -out root.crl

openssl pkcs8 -topk8 -in leaf.key -passout pass:sésame -out locked.key
openssl pkcs12 -export -inkey leaf.key -in distant.pem -certfile middle.pem -passout pass:secret \
  -out distant.pfx
