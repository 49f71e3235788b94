// The usual name for the host's hook.

function $DETACHBUFFER(buffer) {
  $262.detachArrayBuffer(buffer);
}
