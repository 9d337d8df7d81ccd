from assistant import corpora
from eval.speed import workload


def test_every_engine_gets_each_question_once(bundled, data):
    (job,) = workload.question_jobs(bundled, data, 1)
    asked = {len(each.questions) for each in corpora.read("slake", data) if each.split == "test"}
    assert len(set(map(tuple, job.prompts))) == len(job.prompts) in asked
