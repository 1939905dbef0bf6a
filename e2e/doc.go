// Package e2e tests the real binary in real Chromium. Set REFEREE_SCREENSHOTS to a folder to keep pictures.
package e2e
