package main

import (
	"io"
	"log"
	"net/http"
	"os"
)

func main() {
	// @openshell egress sums.example.com:443 allow=GET:/latest reason="verify downloads"
	response, err := http.Get("https://sums.example.com/latest")
	if err != nil {
		log.Fatal(err)
	}
	defer response.Body.Close()
	if _, err := io.Copy(os.Stdout, response.Body); err != nil {
		log.Fatal(err)
	}
}
