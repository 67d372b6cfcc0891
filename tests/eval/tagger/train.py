"""Trains the tagger over the layers of the frozen encoder."""

import random
from collections import defaultdict

import torch
from head import ENCODED, data, export, layers, states_of
from torch import nn
from torch.nn import functional as F

EPOCHS, BATCH, RATE = 11, 48, 2e-3
WIDTH, HIDDEN = 224, 160
DROPOUT, WORDS_DROPPED, SHARE_LOWERED = 0.2, 0.05, 0.3
WORD_INPUTS = ["first_pieces", "last_pieces", "cases", "forms"]
OUTPUTS = ["kinds", "words", "types", "roles", "begins", "labels"]

labels = data["labels"]


def word_vectors(states, first_pieces, last_pieces):
    pieces = torch.cat(states, -1)[0]
    return (pieces[first_pieces[0]] + pieces[last_pieces[0]]) / 2


def batches(examples, key, size):
    """Each holds examples of one length, so nothing is padded."""
    groups = defaultdict(list)
    for example in random.sample(examples, len(examples)):
        groups[len(example[key])].append(example)
    found = [group[at : at + size] for group in groups.values() for at in range(0, len(group), size)]
    return random.sample(found, len(found))


def encode(examples):
    for batch in batches(examples, "ids", 16):
        states = states_of([example["ids"] for example in batch])
        for i, example in enumerate(batch):
            own = [layer[i : i + 1] for layer in states]
            example["vectors"] = word_vectors(own, [example["first_pieces"]], [example["last_pieces"]]).half()


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.narrow = nn.Linear(ENCODED * len(layers), WIDTH)
        self.cases, self.forms = nn.Embedding(3, WIDTH), nn.Embedding(16, WIDTH)
        self.norm, self.drop = nn.LayerNorm(WIDTH), nn.Dropout(DROPOUT)
        self.lower = nn.LSTM(WIDTH, HIDDEN, bidirectional=True, batch_first=True)
        self.upper = nn.LSTM(2 * HIDDEN, HIDDEN, bidirectional=True, batch_first=True)
        self.of_kind = nn.Embedding(len(labels["kinds"]), 2 * HIDDEN)
        self.mix, self.of_whole = nn.Linear(2 * HIDDEN, 2 * HIDDEN), nn.Linear(2 * HIDDEN, 2 * HIDDEN)
        self.heads = nn.ModuleDict({name: nn.Linear(2 * HIDDEN, len(labels.get(name, [1]))) for name in OUTPUTS})
        for embedding in (self.cases, self.forms, self.of_kind):
            nn.init.normal_(embedding.weight, std=0.2)

    def forward(self, vectors, cases, forms, kinds=None):
        """The words are read in the light of the request's kind: the given one, or else the likeliest."""
        narrowed = self.narrow(vectors)
        if self.training:
            narrowed = narrowed * (torch.rand(*narrowed.shape[:2], 1) > WORDS_DROPPED)
        lower, _ = self.lower(self.drop(self.norm(narrowed + self.cases(cases) + self.forms(forms))))
        words = self.drop(lower + self.upper(self.drop(lower))[0])
        whole = words.amax(1)
        scores = {"kinds": self.heads["kinds"](whole)}
        kind = self.of_kind(scores["kinds"].argmax(-1) if kinds is None else kinds)
        whole, words = whole + kind, F.relu(self.mix(words) + (self.of_whole(whole) + kind)[:, None])
        return scores | {name: self.heads[name](whole if name in OUTPUTS[:3] else words) for name in OUTPUTS[1:]}


class Shipped(nn.Module):
    def __init__(self, tagger):
        super().__init__()
        self.tagger = tagger

    def forward(self, first_pieces, last_pieces, cases, forms, *states):
        scores = self.tagger(word_vectors(states, first_pieces, last_pieces)[None], cases, forms)
        return tuple(scores[name].sigmoid() if name == "begins" else scores[name].softmax(-1) for name in OUTPUTS)


def tensors(batch):
    given = {name: torch.tensor([example[name] for example in batch]) for name in [*OUTPUTS, "cases", "forms"]}
    return torch.stack([example["vectors"] for example in batch]).float(), given


def loss_of(scores, given):
    def summed(name):
        flat = scores[name].flatten(0, -2)
        return F.cross_entropy(flat, given[name].flatten(), reduction="sum")

    begins = F.binary_cross_entropy_with_logits(scores["begins"][..., 0], given["begins"].float(), reduction="sum")
    guesses = 0.3 * (summed("types") + summed("labels"))
    return (2 * summed("kinds") + summed("words") + summed("roles") + 0.3 * begins + guesses) / BATCH


@torch.no_grad()
def report(tagger, epoch):
    kinds = wholes = 0
    for batch in batches(data["heldOut"], "roles", BATCH):
        vectors, given = tensors(batch)
        scores = tagger(vectors, given["cases"], given["forms"])
        is_kind = scores["kinds"].argmax(-1) == given["kinds"]
        kinds += is_kind.sum().item()
        wholes += (is_kind & (scores["roles"].argmax(-1) == given["roles"]).all(-1)).sum().item()
    print(f"Epoch {epoch}: of {len(data['heldOut'])} held out, {kinds} have the kind, {wholes} each role too", flush=True)


def train():
    tagger = Tagger()
    optimiser = torch.optim.AdamW(tagger.parameters(), RATE, weight_decay=0.05, fused=True)
    steps = EPOCHS * len(batches(data["training"], "roles", BATCH))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=steps, pct_start=0.1)
    for epoch in range(1, EPOCHS + 1):
        tagger.train()
        for batch in batches(data["training"], "roles", BATCH):
            vectors, given = tensors(batch)
            cases = given["cases"] * (torch.rand(len(batch), 1) > SHARE_LOWERED)
            loss_of(tagger(vectors, cases, given["forms"], given["kinds"]), given).backward()
            nn.utils.clip_grad_norm_(tagger.parameters(), 5)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        report(tagger.eval(), epoch)
    return tagger


encode(data["training"] + data["heldOut"])
sample = {name: torch.zeros(1, 5, dtype=torch.long) for name in WORD_INPUTS}
export(Shipped(train()), sample, OUTPUTS, {name: {1: "words"} for name in WORD_INPUTS + OUTPUTS[3:]})
