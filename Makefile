VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX  ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
FAULTS  ?= 200
SEED    ?= 1
FUZZ    ?= 30s
# Tests spend much of their time waiting for PostgreSQL, so more packages run at once than there are processors.
AT_ONCE ?= $(shell echo $$((2 * $$(getconf _NPROCESSORS_ONLN))))

# Builds, tests, linters and tools all take the same flags, so that each package is compiled once.
export CGO_ENABLED := 0
export GOFLAGS := $(sort $(shell go env GOFLAGS) -trimpath -gcflags=all=-dwarf=false)

# The packages whose goroutines share memory.
CONCURRENT := ./graph ./internal/access/quota ./internal/queue/... ./internal/read/... ./internal/serve/... ./workflow

ASSETS  := frontend/assets
BUNDLES := $(ASSETS)/dist/.built
# Building the program installs only the pages' part of the npm workspace.
MODULES := node_modules/.installed-$(if $(filter-out run build install dist assets,$(MAKECMDGOALS)),all,assets)

.PHONY: help run build assets install dist test test-race test-browser test-faults test-standards test-packages fuzz snapshot
.PHONY: screenshots bench bench-brief generate lint check check-generated

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Serve a demo register, or with DATA=folder import official files and serve those
	@[ -n "$$DATABASE_URL" ] || scripts/need postgres
ifdef DATA
	@# Status 3 means that some rows were refused and the rest were loaded.
	bin/gias import "$(DATA)" || [ $$? -eq 3 ]
	bin/gias serve
else
	bin/gias demo
endif

build: assets ## Write bin/gias
	scripts/build $(VERSION) bin/gias

install: build ## Copy gias to PREFIX/bin
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/gias "$(DESTDIR)$(PREFIX)/bin/gias"

dist: assets ## Write release archives for TARGETS, with checksums, to dist/
	scripts/dist $(VERSION) dist $(TARGETS)

assets: $(BUNDLES) ## Bundle the browser's scripts and styles

$(BUNDLES): package-lock.json $(ASSETS)/package.json $(shell find $(ASSETS)/src $(ASSETS)/build -type f) | $(MODULES)
	rm -rf $(ASSETS)/dist/*
	npm --workspace $(ASSETS) run --silent build
	@touch $@

$(MODULES): package-lock.json
	npm ci --ignore-scripts --prefer-offline $(if $(filter %-assets,$@),--workspace $(ASSETS))
	@touch $@ node_modules/.installed-assets

# The longest tests are under test/, and start first.
test: assets $(MODULES) ## Run the tests; GIAS_TESTDATA=folder adds those on the full register
	@scripts/need postgres redis pgbouncer
	go test -p $(AT_ONCE) -timeout 30m ./test/... ./...

test-race: assets ## Run the concurrent packages' tests under the race detector
	@scripts/need postgres redis cc
	CGO_ENABLED=1 GIAS_TESTDATA= go test -race -vet=off -timeout 30m $(CONCURRENT)

test-browser: build $(MODULES) ## Run the pages' journeys and accessibility checks in Chromium
	@scripts/need postgres $(if $(CHROMIUM),,chromium)
	npm --workspace frontend/e2e test

screenshots: build $(MODULES) ## Take the README's pictures again, from the demo
	@scripts/need postgres $(if $(CHROMIUM),,chromium)
	README_IMAGES="$(CURDIR)/docs/images" npm --workspace frontend/e2e test -- --project readme

test-faults: ## Inject FAULTS faults, chosen by SEED, into four busy processes
	@scripts/need postgres redis
	go test ./test/system -run TestFaults -count 1 -v -timeout 2h -faults $(FAULTS) -seed $(SEED)

test-standards: build $(MODULES) ## Run graphql-http's audits, GraphQL Code Generator and the schema's guard
	@scripts/need postgres
	npm --workspace test/standards test

test-packages: ## Install the last commit in every way, and use each binary
	@scripts/need postgres curl
	scripts/check-packages

fuzz: ## Run each fuzzer for FUZZ
	scripts/fuzz $(FUZZ)

snapshot: ## Record what every version after RELEASE must keep
	@[ -n "$(RELEASE)" ] || { echo "Name the release: make snapshot RELEASE=v1.0.0"; exit 2; }
	GIAS_SNAPSHOT=$(RELEASE) go test ./test/compatibility -count 1
	GIAS_SNAPSHOT=1 $(MAKE) test-standards

bench: export GIAS_BENCH_DATA = $(if $(DATA),$(shell cd "$(DATA)" && pwd || echo "$(DATA)"))
bench: export GIAS_BENCH_SCALE = $(or $(SCALE),1)
bench: assets $(MODULES) ## Run all benchmarks, the comparison with COMPARE=flags, or the Go ones that match BENCH
	@scripts/need postgres redis
ifneq ($(COMPARE)$(if $(BENCH),,all),)
	go run ./bench/compare $(COMPARE)
endif
ifneq ($(BENCH)$(if $(COMPARE),,all),)
	go test ./bench -run '^$$' -bench '$(or $(BENCH),.)' -timeout 90m $(BENCH_FLAGS)
endif

bench-brief: ## Run every benchmark for a moment, only to show that it works
	$(MAKE) bench SCALE=0.01 BENCH=. BENCH_FLAGS=-benchtime=1x \
		COMPARE='--cases uncached,mix,cached,release,copy,import,extracts,daily,tenfold --duration 500ms --rounds 1 --warm-up 1s --variables 60'

# Each generator compiles or reads what the one before it wrote.
generate: ## Rewrite the generated code
	go generate ./internal/register/...
	scripts/tool sqlc generate
	go run ./graph/generate
	go generate $$(go list ./... | grep -v /internal/register)

lint: assets $(MODULES) ## Lint, vet and type-check all code
	go vet ./...
	@# Its cache holds paths, yet with -trimpath every checkout has the same keys.
	GOLANGCI_LINT_CACHE="$(CURDIR)/.tools/lint-cache" scripts/tool golangci-lint run ./...
	npm --workspace $(ASSETS) run --silent check
	npm --workspace bench/peer run --silent check

check-generated: ## Fail if generated code or go.mod is stale
	go mod tidy -diff
	@before=$$(scripts/fingerprint) && $(MAKE) generate && [ "$$before" = "$$(scripts/fingerprint)" ] || \
		{ git status --short; echo 'Generated code was stale: commit what `make generate` wrote.'; exit 1; }

# First comes all that writes to the work tree or installs, and then the checks, two at a time and the longest first.
check: $(MODULES) assets ## Do all that CI does
	@scripts/need postgres redis pgbouncer cc curl $(if $(CHROMIUM),,chromium)
	$(MAKE) check-generated
	$(MAKE) build
	$(MAKE) --jobs 2 --keep-going $(if $(filter output-sync,$(.FEATURES)),--output-sync=target) --old-file build \
		test test-browser test-race lint bench-brief test-packages test-standards
