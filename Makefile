VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX  ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
BENCH   ?= .

GO_BUILD := CGO_ENABLED=$${CGO_ENABLED:-0} go build -trimpath -ldflags '-X github.com/gias-register/gias/internal/version.stamp=$(VERSION)'
ASSETS   := frontend/assets
BUNDLES  := $(ASSETS)/dist/.built

.PHONY: help run build assets install test bench generate lint check check-generated
.NOTPARALLEL:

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
	$(GO_BUILD) -o bin/gias .

install: build ## Copy gias to PREFIX/bin
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/gias "$(DESTDIR)$(PREFIX)/bin/gias"

assets: $(BUNDLES) ## Bundle the browser's scripts and styles

$(BUNDLES): $(ASSETS)/node_modules/.package-lock.json $(ASSETS)/package.json $(shell find $(ASSETS)/src -type f)
	rm -rf $(ASSETS)/dist/*
	npm --prefix $(ASSETS) run --silent build
	@touch $@

%/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci --ignore-scripts

test: assets test/extracts/node_modules/.package-lock.json ## Run the tests; GIAS_TESTDATA=folder adds those on the full register
	@scripts/need postgres redis
	go test -timeout 45m ./...

bench: assets ## Run the benchmarks, or those that match BENCH
	@scripts/need postgres redis
	go test ./bench -run '^$$' -bench '$(BENCH)' -timeout 90m

# Each generator compiles or reads what the one before it wrote.
generate: ## Rewrite the generated code
	go generate ./internal/register/...
	scripts/tool sqlc generate
	go tool gqlgen generate
	go generate $$(go list ./... | grep -v /internal/register)

lint: assets ## Lint and type-check all code
	go vet ./...
	scripts/tool golangci-lint run ./...
	npm --prefix $(ASSETS) run --silent check

check-generated: ## Fail if generated code or go.mod is stale
	go mod tidy -diff
	@before=$$(scripts/fingerprint) && $(MAKE) generate && [ "$$before" = "$$(scripts/fingerprint)" ] || \
		{ git status --short; echo 'Generated code was stale: commit what `make generate` wrote.'; exit 1; }

check: check-generated lint test ## Do all that CI does
