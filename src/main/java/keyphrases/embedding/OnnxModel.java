package keyphrases.embedding;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A BERT encoder on ONNX Runtime: the one class that touches native code. Thread-safe. A call runs
 * on the caller's thread alone, and the native memory is freed once the model is unreachable.
 */
final class OnnxModel {
  private static final Cleaner CLEANER = Cleaner.create();

  private final OrtEnvironment environment;
  private final OrtSession session;
  private final Set<String> inputNames;

  /**
   * @throws IllegalArgumentException if the bytes are no ONNX model
   */
  OnnxModel(byte[] model) {
    environment = OrtEnvironment.getEnvironment();
    try (var options = new OrtSession.SessionOptions()) {
      environment.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL); // We throw instead.
      session = environment.createSession(model, options);
    } catch (OrtException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    inputNames = session.getInputNames();
    CLEANER.register(this, closer(session));
  }

  private static Runnable closer(OrtSession session) {
    return () -> {
      try {
        session.close();
      } catch (OrtException e) {
        throw new IllegalStateException(e);
      }
    };
  }

  /**
   * A vector for each token of one sequence. Sequences are never batched: a quantised model scales
   * by the largest value in the whole batch, so that a text's vector would depend on the others.
   *
   * @throws IllegalArgumentException if the model does not read such a sequence
   */
  float[][] encode(long[] ids) {
    Map<String, OnnxTensor> inputs = new HashMap<>();
    try {
      for (String name : inputNames) {
        inputs.put(name, OnnxTensor.createTensor(environment, new long[][] {input(name, ids)}));
      }
      try (OrtSession.Result result = session.run(inputs)) {
        if (result.get(0).getValue() instanceof float[][][] batch) {
          return batch[0];
        }
        throw new IllegalArgumentException("the model's first output is not a vector per token");
      }
    } catch (OrtException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    } finally {
      OnnxValue.close(inputs);
      Reference.reachabilityFence(this);
    }
  }

  private static long[] input(String name, long[] ids) {
    long[] values = new long[ids.length];
    switch (name) {
      case "input_ids" -> values = ids;
      case "attention_mask" -> Arrays.fill(values, 1);
      case "token_type_ids" -> Arrays.fill(values, 0);
      default -> throw new IllegalArgumentException("the model has the unknown input " + name);
    }
    return values;
  }
}
