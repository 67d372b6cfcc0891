"""What the trainers of the encoder's heads share. train-head.ts runs each as: train.py EXAMPLES ENCODER OUTPUT."""

import json
import random
import sys

import numpy as np
import onnx
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic

ENCODED = 384

examples_path, encoder_path, output_path = sys.argv[1:]
data = json.load(open(examples_path))
layers = [*data["layers"], "last_hidden_state"]
random.seed(1)
torch.manual_seed(1)

encoder = onnx.load(encoder_path)
encoder.graph.output.extend(onnx.helper.make_tensor_value_info(name, 1, None) for name in data["layers"])
session = onnxruntime.InferenceSession(encoder.SerializeToString())


def states_of(rows):
    """The encoder's layers, for rows of token ids of one length."""
    ids = np.array(rows)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    return [torch.from_numpy(layer) for layer in session.run(layers, inputs)]


def export(head, inputs, outputs, axes):
    """Writes the head at eight bits. `inputs` are samples of its own inputs by name, which the layers follow."""
    sample = (*inputs.values(), *(torch.zeros(1, 7, ENCODED) for _ in layers))
    unquantised = f"{examples_path}.onnx"
    names = {"input_names": [*inputs, *layers], "output_names": outputs}
    all_axes = axes | {name: {1: "pieces"} for name in layers}
    torch.onnx.export(head.eval(), sample, unquantised, dynamic_axes=all_axes, dynamo=False, **names)
    quantize_dynamic(unquantised, output_path, op_types_to_quantize=["MatMul", "LSTM"], reduce_range=True)
