import pytest
from taxonomy_samples import sample_kb


@pytest.fixture
def kb(tmp_path):
    return sample_kb(tmp_path)
