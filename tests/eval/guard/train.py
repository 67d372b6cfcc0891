"""Trains the guard's classifier over the layers of the frozen encoder."""

import random

import torch
from head import ENCODED, data, export, layers, states_of
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

EPOCHS, BATCH, RATE = 5, 32, 2e-3
WIDTH, HIDDEN = 128, 256
DROPOUT, TOKENS_DROPPED = 0.2, 0.08
PARTS, KINDS = data["parts"], data["kinds"]
PADDING = -1


class Classifier(nn.Module):
    """Each token is read with its neighbours, and each part of the control is pooled by itself."""

    def __init__(self):
        super().__init__()
        self.narrow, self.of_part = nn.Linear(ENCODED * len(layers), WIDTH), nn.Embedding(PARTS, WIDTH)
        self.norm, self.drop = nn.LayerNorm(WIDTH), nn.Dropout(DROPOUT)
        self.neighbours = nn.Conv1d(WIDTH, WIDTH, 3, padding=1)
        self.hidden, self.kinds = nn.Linear(PARTS * 2 * WIDTH, HIDDEN), nn.Linear(HIDDEN, len(KINDS))
        nn.init.normal_(self.of_part.weight, std=0.2)

    def forward(self, states, parts):
        narrowed = self.narrow(states)
        if self.training:
            narrowed = narrowed * (torch.rand(*parts.shape, 1) > TOKENS_DROPPED)
        tokens = self.drop(self.norm(narrowed + self.of_part(parts.clamp(min=0)))) * (parts != PADDING)[..., None]
        tokens = F.relu(tokens + self.neighbours(tokens.transpose(1, 2)).transpose(1, 2))
        is_of = (parts[..., None] == torch.arange(PARTS)).float()
        means = is_of.transpose(1, 2) @ tokens / is_of.sum(1).clamp(min=1)[..., None]
        peaks = torch.stack([(tokens * is_of[..., part, None]).amax(1) for part in range(PARTS)], 1)
        # With three axes it is exported as a MatMul, which is quantised.
        pooled = torch.cat([means, peaks], -1).flatten(1)[:, None]
        return self.kinds(self.drop(F.gelu(self.hidden(self.drop(pooled)))))[:, 0]


class Shipped(nn.Module):
    def __init__(self, classifier):
        super().__init__()
        self.classifier = classifier

    def forward(self, parts, *states):
        return self.classifier(torch.cat(states, -1), parts).softmax(-1)


def batches(examples):
    """Each holds examples of about one length, so that little is padded."""
    ordered = sorted(examples, key=lambda example: len(example["ids"]) + 24 * random.random())
    found = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return random.sample(found, len(found))


def loss_of(scores, batch):
    """Whether to ask matters most. A case of the suite is only labelled consequential, which any kind of act fits."""
    log_chances = scores.log_softmax(-1)

    def of_any(fits):
        allowed = torch.tensor([[fits(kind, example["kind"]) for kind in KINDS] for example in batch])
        return -log_chances.masked_fill(~allowed, -1e9).logsumexp(-1).mean()

    asks_alike = lambda kind, label: (kind == "harmless") == (label == "harmless")
    return of_any(asks_alike) + 0.5 * of_any(lambda kind, label: kind == label if label in KINDS else kind != "harmless")


def train(examples):
    classifier = Classifier()
    optimiser = torch.optim.AdamW(classifier.parameters(), RATE, weight_decay=0.05, fused=True)
    steps = EPOCHS * len(batches(examples))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=steps, pct_start=0.1)
    for _ in range(EPOCHS):
        for batch in batches(examples):
            states = pad_sequence([example["states"] for example in batch], True).float()
            parts = pad_sequence([torch.tensor(example["parts"]) for example in batch], True, PADDING)
            loss_of(classifier(states, parts), batch).backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    return classifier


for example in data["examples"]:
    example["states"] = torch.cat(states_of([example["ids"]]), -1)[0].half()
sample = {"parts": torch.zeros(1, 7, dtype=torch.long)}
export(Shipped(train(data["examples"])), sample, ["chances"], {"parts": {1: "pieces"}})
