// Bot sends play lines from its standard input to a table, and prints what comes of them.
//
//	echo "Marrow check perception dv 13" | REFEREE_TOKEN=... go run ./examples/bot http://127.0.0.1:7420
package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("give the table's address, and set REFEREE_TOKEN")
	}
	if err := (bot{os.Args[1], os.Getenv("REFEREE_TOKEN")}).relay(context.Background(), os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

type bot struct{ address, token string }

func (b bot) relay(ctx context.Context, in io.Reader, out io.Writer) error {
	session, err := call[struct{ Campaigns []struct{ ID string } }](ctx, b, http.MethodGet, "/session", nil)
	if err != nil {
		return err
	}
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		// With an id, sending a command again is harmless.
		command := map[string]string{"id": rand.Text(), "line": lines.Text()}
		outcome, err := call[struct{ Lines []struct{ Text string } }](ctx, b, http.MethodPost, "/campaigns/"+session.Campaigns[0].ID+"/commands", command)
		if err != nil {
			return err
		}
		for _, line := range outcome.Lines {
			if _, err := fmt.Fprintln(out, line.Text); err != nil {
				return err
			}
		}
	}
	return lines.Err()
}

func call[Reply any](ctx context.Context, b bot, method, path string, body map[string]string) (reply Reply, err error) {
	data, err := json.Marshal(body)
	if err != nil {
		return reply, err
	}
	request, err := http.NewRequestWithContext(ctx, method, b.address+"/api/v1"+path, bytes.NewReader(data))
	if err != nil {
		return reply, err
	}
	request.Header.Set("Authorization", "Bearer "+b.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply, err
	}
	defer func() { err = errors.Join(err, response.Body.Close()) }()
	if response.StatusCode == http.StatusOK {
		err = json.NewDecoder(response.Body).Decode(&reply)
		return reply, err
	}
	var problem struct{ Code, Message string }
	if err := json.NewDecoder(response.Body).Decode(&problem); err != nil {
		return reply, fmt.Errorf("%s: %w", response.Status, err)
	}
	return reply, fmt.Errorf("%s: %s", problem.Code, problem.Message)
}
