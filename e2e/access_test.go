package e2e

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/referee-rpg/referee/web"
)

// look takes a screenshot, and fails on any serious finding of axe-core's, or anything that scrolls sideways.
func (p *page) look(name string) {
	p.t.Helper()
	p.screenshot(name)
	if wide := p.await("the page's width", `return String(document.documentElement.scrollWidth > innerWidth)`); wide != "false" {
		p.t.Errorf("%s is wider than the screen", name)
	}
	axe, err := os.ReadFile("../web/node_modules/axe-core/axe.min.js")
	if err != nil && os.Getenv("CI") == "" {
		p.t.Log(`axe-core is not run without "npm ci" in web`)
		return
	}
	if err == nil {
		_, err = chromedp.Run(p.ctx, chromedp.Evaluate[bool](`window.findings = ''; if (!window.axe) {`+string(axe)+`}
			axe.run().then(({violations}) => window.findings = 'found:' + violations.filter((v) => ['serious', 'critical'].includes(v.impact))
				.map((v) => v.id + ' at ' + v.nodes.map((n) => n.html.slice(0, 120) + ' ' + n.failureSummary).slice(0, 3).join('; ')).join('\n')); true`))
	}
	if err != nil {
		p.t.Fatal(err)
	}
	if findings := p.await("axe-core", `return window.findings`); findings != "found:" {
		p.t.Errorf("on %s, axe-core %s", name, findings)
	}
}

func TestTheScriptIsUnder150kBGzipped(t *testing.T) {
	script, err := fs.ReadFile(web.Files(), "app.js")
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, written := w.Write(script)
	if err := errors.Join(err, written, w.Close()); err != nil || packed.Len() >= 150_000 {
		t.Errorf("it is %d bytes; %v", packed.Len(), err)
	}
	t.Logf("%d bytes", packed.Len())
}
