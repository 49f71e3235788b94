package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.failure.CryptoFailure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An authenticated mode that needs all of the message in one update. Forged data gives no output,
 * and the error waits for the end, which is where programs look for it.
 */
abstract class WholeMessage extends Engine {
  final List<byte[]> associated = new ArrayList<>();
  private boolean isDone;
  private @Nullable CryptoFailure failure;

  WholeMessage(boolean encrypts) {
    super(encrypts);
  }

  abstract byte[] transform(byte[] message);

  @Override
  final void associate(byte[] data) {
    associated.add(data);
  }

  @Override
  byte[] update(byte[] input, int from, int count) {
    if (isDone) {
      throw refusesData();
    }
    isDone = true;
    try {
      return transform(Arrays.copyOfRange(input, from, from + count));
    } catch (CryptoFailure forged) {
      failure = forged;
      return new byte[0];
    }
  }

  @Override
  final byte[] finish() {
    if (failure != null) {
      throw failure;
    }
    return isDone ? new byte[0] : transform(new byte[0]);
  }
}
