import type { Sdk } from '../sdk.ts';

const python3 = 'env PYTHONPATH="$SDK/src" PYTHONPYCACHEPREFIX="$BUILD/pycache" python';
const withStock = 'env PYTHONPATH="$SDK/src:$STOCK" PYTHONPYCACHEPREFIX="$BUILD/pycache" python';

export const python: Sdk = {
  name: 'python',
  folder: 'sdks/python',
  needs: ['python', 'ruff', 'mypy', 'pytest'],
  driver: `${python3} conformance/driver.py`,
  check: `
    export RUFF_CACHE_DIR="$BUILD/ruff" MYPY_CACHE_DIR="$BUILD/mypy" HYPOTHESIS_STORAGE_DIRECTORY="$BUILD/hypothesis"
    ruff check
    ruff format --check
    { cat tests/misuse.py; tsx ../../packages/codegen/src/sdks/print-snippets.ts python; } > "$BUILD/snippets.py"
    mypy
    MYPYPATH=src mypy --allow-redefinition "$BUILD/snippets.py"
    ${python3} -m pytest -q -p no:cacheprovider`,
  package: {
    install: `
      python -m build --no-isolation --outdir dist "$SDK"
      python -m venv --without-pip venv
      python -m pip --python venv/bin/python install -q "$(echo dist/*.whl)[async,identity]"`,
    fence: 'python',
    file: 'example.py',
    run: 'mypy --strict --python-executable venv/bin/python example.py && venv/bin/python example.py',
  },
  bench: {
    stock: { generator: 'python', properties: { packageName: 'stock' } },
    run: `${withStock} conformance/bench.py`,
    load: {
      ours: `${withStock} -c 'import pushizo; pushizo.Pushizo()'`,
      stock: `${withStock} -c 'import stock; stock.NotificationsApi(stock.ApiClient())'`,
      nothing: `${withStock} -c pass`,
    },
  },
};

export const pythonAsync: Sdk = {
  name: 'python-async',
  folder: python.folder,
  needs: ['python'],
  driver: `${python.driver} --async`,
  bench: { run: `${python3} conformance/bench.py --async` },
};
