// What a bare PeerJS connection must say to be given a seat: a hello, proved with a key made on the spot.
window.helloOn = async ({ peer, peerConnection }, name, number) => {
  const base64 = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer)));
  const named = (description) => description.sdp.match(/fingerprint:.*/gi).join();
  const code = peer.split("-")[2];
  const text = [code, "link", named(peerConnection.localDescription), named(peerConnection.remoteDescription)].join("\n");
  const { publicKey, privateKey } = await crypto.subtle.generateKey("Ed25519", false, ["sign"]);
  const signature = await crypto.subtle.sign("Ed25519", privateKey, new TextEncoder().encode(text));
  const proof = [await crypto.subtle.exportKey("raw", publicKey), signature].map(base64);
  return JSON.stringify(["Hello", proof, name, `bare-${number}`, number, null, 0, null]);
};
