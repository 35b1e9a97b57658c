# make run and make test are all that a new user needs. ARGS goes to the program:
#   make run ARGS="level.glb --hero character.glb"

VERSION ?= $(or $(patsubst v%,%,$(shell git describe --tags --always --dirty 2>/dev/null)),dev)
STAMP = -ldflags "-X main.version=$(VERSION)"

# The packages that promise to be safe for use from several goroutines.
CONCURRENT := ./geom/... ./camera/... ./apf/... ./scene/... ./profiles/... ./tour/...

# Tests that open a window get a display of their own, where there is Xvfb.
XVFB = $(if $(shell command -v xvfb-run),xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24")

.PHONY: lib wasm npm run test build assets pictures bench dist cross lint go-version demo-packages test-packages

run: demo-packages
	@echo "Building the demo; the first time takes about a minute."
	go build $(STAMP) -o bin/ ./cmd/camon-demo
	bin/camon-demo $(ARGS)

test: test-packages wasm node_modules
	$(XVFB) go test ./...
	go test -race -short $(CONCURRENT)
	npm test
	npx vitest run --dir web/playground/test

build: demo-packages
	go build $(STAMP) -o bin/ ./cmd/...

assets: go-version
	go generate ./assets

pictures: build
	$(XVFB) scripts/pictures

bench: go-version
	go run ./cmd/camon bench $(ARGS)

dist: demo-packages
	scripts/dist $(VERSION)

lib: go-version
	scripts/lib $(VERSION)

wasm: go-version
	GOOS=wasip1 GOARCH=wasm go build -tags utf8only -buildmode=c-shared -trimpath -ldflags "-s -w -X main.version=$(VERSION)" -o web/camon/camon.wasm ./hosts/wasm

# The package's prepare script builds the WebAssembly and the JavaScript, as it does for an install from git.
npm: go-version node_modules
	mkdir -p dist
	npm pack --pack-destination dist

# Builds for other systems, into bin/OS-ARCH/. The demo for macOS needs a Mac.
cross: go-version
	@scripts/need windows
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build $(STAMP) -o bin/darwin-arm64/ ./cmd/camon
	CGO_ENABLED=0 GOOS=darwin GOARCH=amd64 go build $(STAMP) -o bin/darwin-amd64/ ./cmd/camon
	CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc go build $(STAMP) -o bin/windows-amd64/ ./cmd/...
	CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc go build -buildmode=c-shared $(STAMP) -o bin/windows-amd64/camon.dll ./hosts/c
	cp hosts/c/camon.h bin/windows-amd64/camon.h

lint: go-version node_modules
	@scripts/need lint
	scripts/lint
	npm run lint
	npm run check

.PHONY: web web-build web-bench node-version

# Serves the playground on the loopback address.
web: wasm node_modules
	npx vite web/playground $(ARGS)

# Builds it into dist/playground/, as files that any host can serve from any folder.
web-build: wasm node_modules
	npx vite build web/playground

web-bench: wasm node_modules
	@scripts/need browser
	node web/bench/run.js $(ARGS)

node_modules: package-lock.json | node-version
	npm ci --ignore-scripts
	@touch $@

node-version:
	@scripts/need web
	@scripts/need-node

go-version:
	@scripts/need-go

demo-packages test-packages: %-packages: go-version
	@scripts/need $*
