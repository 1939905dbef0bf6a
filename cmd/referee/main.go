// Referee is a rules engine and shared game table for Cyberpunk RED and Cypher.
package main

import (
	"os"

	"github.com/referee-rpg/referee/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
