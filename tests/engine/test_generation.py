from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from assistant import Assistant
from assistant.engine.backend import open_backend
from assistant.engine.drafting import Drafter
from assistant.engine.generation import Generation, Session
from assistant.engine.graph_backend import GraphBackend
from assistant.engine.onnx_backend import prepared
from assistant.engine.torch_backend import TorchBackend
from assistant.errors import InputError
from assistant.model.checkpoint import Checkpoint

NEVER = -1
PROMPTS = [[1, 300, 301, 302, 303], [1, 300, 301, 400], [1, 500], [1, 300, 301, 302, 303]]


class Counting:
    """A back end that notes how many tokens each pass runs."""

    def __init__(self, backend):
        self.backend, self.passes = backend, []

    def __getattr__(self, name):
        return getattr(self.backend, name)

    def forward(self, cache, step):
        self.passes.append(len(step.tokens))
        return self.backend.forward(cache, step)


@pytest.fixture(scope="module")
def backends(tiny_checkpoint, tmp_path_factory):
    checkpoint = Checkpoint.open(tiny_checkpoint)
    with pytest.MonkeyPatch.context() as patch:
        cache = tmp_path_factory.mktemp("cache")
        patch.setenv("RADASSIST_CACHE", str(cache))
        patch.setattr("assistant.engine.torch_backend.fastest_dtype", lambda _: torch.float32)
        with ThreadPoolExecutor() as pool:
            assert len(set(pool.map(prepared, [checkpoint] * 2))) == 1
        assert len([each for each in cache.iterdir() if each.is_dir()]) == 1
        opened = {
            name: open_backend(checkpoint, device="cpu", backend=name, load_in_4bit=False)
            for name in ("torch", "onnx")
        }
        # Without CUDA, the static cache runs all the same, unrecorded.
        plain = TorchBackend.load(checkpoint, device=None, load_in_4bit=False)
        return opened | {"graphs": GraphBackend(plain.network, plain.tokenizer)}


@pytest.fixture(params=["torch", "onnx", "graphs"])
def backend(request, backends):
    return Counting(backends[request.param])


def generate(backend, prompts, drafter=None, tokens=20):
    generations = [Generation(prompt, tokens) for prompt in prompts]
    Session(backend, NEVER, drafter).complete(generations)
    return [each.tokens for each in generations]


def test_the_loop_equals_transformers_generate(backends):
    decoder = backends["torch"].network.decoder
    expected = decoder.generate(
        torch.tensor(PROMPTS[:1]), max_new_tokens=20, do_sample=False, eos_token_id=None
    )
    assert generate(backends["torch"], PROMPTS[:1]) == expected[:, 5:].tolist()


def test_sessions_that_take_turns_on_the_static_cache_get_what_torch_gives(backends):
    prompts = [[1, *range(100, 100 + length)] for length in (3, 40, 490, 600)]
    generations = [Generation(prompt, 30) for prompt in prompts]
    streams = [Session(backends["graphs"], NEVER, None).generate([each]) for each in generations]

    list(zip(*streams, strict=True))

    expected = [generate(backends["torch"], [prompt], tokens=30)[0] for prompt in prompts]
    assert [each.tokens for each in generations] == expected


def test_a_batch_equals_its_members_alone(backend):
    assert generate(backend, PROMPTS) == [generate(backend, [each])[0] for each in PROMPTS]


def test_drafting_saves_passes_and_does_not_change_the_output(backend):
    plain = generate(backend, PROMPTS)
    slow, backend.passes = len(backend.passes), []
    # Right for eight tokens, then wrong, so that both accepting and rejecting are tried.
    table = [p + t[:8] + [7] + t[9:] for p, t in zip(PROMPTS, plain, strict=True)] * 9

    assert generate(backend, PROMPTS, Drafter(table)) == plain
    assert len(backend.passes) < slow / 2


def test_a_draft_holds_rival_guesses_as_far_as_they_are_likely():
    drafter = Drafter([[1, 2, 3, 9]] * 60 + [[1, 4, 5, 9]] * 35 + [[1, 6, 9]] * 5)

    def draft(**limits):
        return drafter.draft([1], **{"depth": 9, "min_chance": 0.2, "stop": 9} | limits)

    assert draft() == [(2,), (2, 3), (4,), (4, 5)]
    assert draft(min_chance=0.5) == [(2,), (2, 3)]
    assert draft(depth=1) == [(2,), (4,)]


def test_a_later_turn_runs_only_its_new_tokens(backend):
    session, first = Session(backend, NEVER, None), Generation(PROMPTS[0], 6)
    session.complete([first])
    second = Generation([*first.prompt, *first.tokens, 310, 311], 6)
    backend.passes.clear()

    session.complete([second])

    assert backend.passes[0] == 3
    assert [second.tokens] == generate(backend, [second.prompt], tokens=6)


def test_the_cache_can_grow_past_its_first_size(backend):
    prompt = [1, *range(300, 550)]
    (whole,) = generate(backend, [prompt])
    assert generate(backend, [prompt + whole[:10]], tokens=10) == [whole[10:]]


def test_an_alternative_parts_at_a_close_choice_and_goes_on_greedily(backend):
    session, first = Session(backend, NEVER, None), Generation(PROMPTS[0], 8)
    session.complete([first])
    (other,) = first.alternatives(1, NEVER)
    start = list(other.tokens)

    session.complete([other])

    assert start[:-1] == first.tokens[: len(start) - 1]
    assert start[-1] != first.tokens[len(start) - 1]
    assert other.tokens == start + generate(backend, [PROMPTS[0] + start], tokens=8 - len(start))[0]


def test_a_closed_stream_stops_generating(backend):
    passes = Session(backend, NEVER, None).generate([Generation(PROMPTS[0], 100)])
    next(passes)
    passes.close()
    assert len(backend.passes) == 1


def test_a_prompt_beyond_the_models_length_is_refused(backend):
    with pytest.raises(InputError, match="too long"):
        generate(backend, [[5] * 1024])


def test_the_export_matches_the_torch_modules(backends):
    squares = np.random.default_rng(0).random((2, 160, 160), dtype=np.float32)
    likelihoods = []
    for backend in (pair := [backends["torch"], backends["onnx"]]):
        session = Session(backend, NEVER, None)
        image = session.show(backend.see(squares)[1].tokens)
        likelihoods.append(session.log_probability([1, *image, 300], [400, 410, 420, 430]))

    assert likelihoods[1] == pytest.approx(likelihoods[0], rel=0.02)
    for exact, fast in zip(*(each.see(squares)[1] for each in pair), strict=True):
        np.testing.assert_allclose(fast, exact, atol=2e-3, rtol=2e-3)


def test_cuda_graphs_are_refused_on_a_cpu(tiny_checkpoint):
    with pytest.raises(InputError, match="needs a CUDA device"):
        Assistant.load(tiny_checkpoint, device="cpu", backend="graphs")
